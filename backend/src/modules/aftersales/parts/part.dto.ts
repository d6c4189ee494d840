import { PART_LIMITS } from '@app/contract';
import { IntersectionType, PickType } from '@nestjs/swagger';
import { Editable, Shown, StringField, Writable } from '../../../common/fields';
import { EntryDto } from '../entries/entry.dto';

export class PartDto extends EntryDto {
  @StringField(PART_LIMITS.name, { example: '电源模块' })
  name: string;

  @StringField(PART_LIMITS.old_serial, { example: 'PS-2201' })
  old_serial: string;

  @StringField(PART_LIMITS.new_serial, { example: 'PS-2647' })
  new_serial: string;

  @Shown('boolean', {
    description: 'The customer has signed for it, so it can be neither changed nor deleted.',
  })
  is_signed: boolean;
}

export class ReplacedPartDto extends Writable(PartDto, ['name'], ['old_serial', 'new_serial']) {}

export class CreatePartDto extends IntersectionType(
  ReplacedPartDto,
  PickType(PartDto, ['after_sales_order']),
) {}

export class UpdatePartDto extends Editable(ReplacedPartDto) {}
