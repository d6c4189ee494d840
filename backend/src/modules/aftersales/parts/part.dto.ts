import { PART_LIMITS } from '@app/contract';
import { IntersectionType, PickType } from '@nestjs/swagger';
import { Editable, StringField, Writable } from '../../../common/fields';
import { EntryDto } from '../entries/entry.dto';

export class PartDto extends EntryDto {
  @StringField(PART_LIMITS.name, { example: '电源模块' })
  name: string;

  @StringField(PART_LIMITS.old_serial, { example: 'PS-2201' })
  old_serial: string;

  @StringField(PART_LIMITS.new_serial, { example: 'PS-2647' })
  new_serial: string;
}

export class ReplacedPartDto extends Writable(PartDto, ['name'], ['old_serial', 'new_serial']) {}

export class CreatePartDto extends IntersectionType(
  ReplacedPartDto,
  PickType(PartDto, ['after_sales_order']),
) {}

export class UpdatePartDto extends Editable(ReplacedPartDto) {}
