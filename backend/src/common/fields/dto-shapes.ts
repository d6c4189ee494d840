import { MAX_INTEGER } from '@app/contract';
import type { Type } from '@nestjs/common';
import { IntersectionType, PartialType, PickType } from '@nestjs/swagger';
import { InstantField, IntegerField, Shown } from './field.decorators';

export class DeletedDto {
  @Shown('integer', { example: 1 })
  id: number;
}

export class RecordDto extends DeletedDto {
  @InstantField()
  created_at: Date;
}

export class RevisionedDto extends RecordDto {
  @IntegerField(
    { min: 0, max: MAX_INTEGER },
    {
      description:
        'Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.',
      example: 1,
    },
  )
  revision: number;
}

/** Unlike a plain `PartialType`, this still refuses null where the field is not nullable. */
function Optional<T>(dto: Type<T>): Type<Partial<T>> {
  return PartialType(dto, { skipNullProperties: false });
}

/** The body of a create: some fields of the record's DTO, with the same rules. */
export function Writable<T, Required extends keyof T, Other extends keyof T = never>(
  dto: Type<T>,
  required: readonly Required[],
  optional: readonly Other[] = [],
): Type<Pick<T, Required> & Partial<Pick<T, Other>>> {
  return IntersectionType(PickType(dto, required) as Type, Optional(PickType(dto, optional) as Type)) as Type;
}

/** The body of a PUT: any of the given fields, and the revision that the caller last saw. */
export function Editable<T>(dto: Type<T>): Type<Partial<T> & { revision?: number }> {
  return Optional(IntersectionType(dto as Type, PickType(RevisionedDto, ['revision'])) as Type) as Type;
}

/** The reply of an action that has nothing to tell. */
export class DoneDto {
  @Shown('boolean', { example: true })
  done: boolean = true;
}
