import {
  DEVICE_EVENT,
  HARDWARE_PART,
  REPEATED_FAULTS,
  type DeviceEventKind,
  type HardwarePart,
} from '@app/contract';
import { PickType } from '@nestjs/swagger';
import { EnumField, RecordDto, Shown } from '../../../common/fields';
import { LogisticsDto, OrderDto, PartDto } from '../../aftersales';

export const ORDER_FIELDS = [
  'id',
  'created_at',
  'order_number',
  'status',
  'category',
  'company_name',
  'details',
  'in_warranty',
  'rating',
] as const;

export class MachineOrderDto extends PickType(OrderDto, ORDER_FIELDS) {}

export class DeviceEventDto extends RecordDto {
  @EnumField(DEVICE_EVENT)
  kind: DeviceEventKind;

  @EnumField(HARDWARE_PART, { nullable: true })
  part: HardwarePart | null;

  @Shown('string', {
    nullable: true,
    description: 'The part’s serial before the change, or the former owner’s name.',
  })
  old_value: string | null;

  @Shown('string', { nullable: true })
  new_value: string | null;

  @Shown('string', {
    nullable: true,
    description: 'The member of staff. Null when the machine itself did it.',
  })
  operator_name: string | null;
}

export class MachineHistoryDto {
  @Shown('integer', {
    description: `Orders opened in the last ${REPEATED_FAULTS.days} days that were not cancelled or rejected.`,
  })
  recent_faults: number;

  @Shown('boolean', { description: `Whether there are ${REPEATED_FAULTS.count} or more of them.` })
  has_repeated_faults: boolean;

  @Shown([MachineOrderDto])
  orders: MachineOrderDto[];

  @Shown([LogisticsDto])
  parcels: LogisticsDto[];

  @Shown([PartDto])
  parts: PartDto[];

  @Shown([DeviceEventDto])
  events: DeviceEventDto[];
}
