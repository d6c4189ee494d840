import {
  MAX_ASSIGNEES,
  ORDER_CATEGORY,
  ORDER_LIMITS,
  ORDER_SOURCE,
  ORDER_STATUS,
  PRIORITY,
  type OrderCategory,
  type OrderSource,
  type OrderStatus,
  type Priority,
} from '@app/contract';
import { ApiProperty } from '@nestjs/swagger';
import {
  BooleanField,
  Editable,
  EnumField,
  IdField,
  InstantField,
  ListField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';
import { NestedCustomerDto } from '../../customers';
import { DeviceSummaryDto } from '../../devices';
import { UserDto } from '../../users';

export class OrderDto extends RevisionedDto {
  @Shown('string', { description: 'The day that it was opened, and its id.', example: '20261001-0042' })
  order_number: string;

  @StringField(ORDER_LIMITS.reference, {
    description: 'Its number in another system. Imports match by it.',
    example: '',
  })
  reference: string;

  @EnumField(ORDER_SOURCE)
  source: OrderSource;

  @StringField(ORDER_LIMITS.company_name, { example: '示例精密制造有限公司' })
  company_name: string;

  @StringField(ORDER_LIMITS.address, { example: '苏州市示例路 1 号' })
  address: string;

  @StringField(ORDER_LIMITS.contact_name, { example: '示例联系人' })
  contact_name: string;

  @StringField(ORDER_LIMITS.phone_number, { example: '13800138000' })
  phone_number: string;

  @StringField(ORDER_LIMITS.details, { description: 'The customer sees this.', example: '激光器不出光' })
  details: string;

  @StringField(ORDER_LIMITS.internal_notes, { description: 'The customer never sees this.', example: '' })
  internal_notes: string;

  @IdField({ nullable: true, example: null })
  customer_id: number | null;

  @Shown(NestedCustomerDto, { nullable: true })
  customer: NestedCustomerDto | null;

  @IdField({
    nullable: true,
    description: 'One of the customer’s machines. With no customer, its owner becomes the customer.',
    example: null,
  })
  device_id: number | null;

  @Shown(DeviceSummaryDto, { nullable: true })
  device: DeviceSummaryDto | null;

  @Shown('boolean', {
    nullable: true,
    description: 'On the day that the order was opened. Null when that is not known.',
  })
  in_warranty: boolean | null;

  @ListField(rules.id(), MAX_ASSIGNEES, { example: [] })
  served_by_ids: number[];

  @Shown([UserDto])
  served_by: UserDto[];

  @EnumField(ORDER_STATUS)
  status: OrderStatus;

  @Shown('string', { example: '待处理' })
  status_display: string;

  @InstantField({ nullable: true, description: 'Null until the status has changed.' })
  status_updated_at: Date | null;

  @Shown('boolean', { description: 'Completed, cancelled or rejected.' })
  is_closed: boolean;

  @ApiProperty({
    enum: ORDER_STATUS.values,
    enumName: ORDER_STATUS.name,
    isArray: true,
    description: 'Where it can go from here.',
  })
  next_statuses: OrderStatus[];

  @EnumField(PRIORITY)
  priority: Priority;

  @Shown('string', { example: '中' })
  priority_display: string;

  @Shown('boolean', { description: 'Whether the customer called it urgent.' })
  is_urgent: boolean;

  @EnumField(ORDER_CATEGORY)
  category: OrderCategory;

  @Shown('string', { example: '硬件' })
  category_display: string;

  @InstantField({ nullable: true, description: 'When an engineer is to visit.', example: null })
  visit_at: Date | null;

  @BooleanField({
    description: 'Stops the clock. The customer’s next message clears it, and so does closing.',
    example: false,
  })
  waiting_on_customer: boolean;

  @Shown('boolean', {
    description: 'The customer has written. A reply, a logged contact or closing the order clears it.',
  })
  needs_reply: boolean;

  @InstantField({ nullable: true })
  response_due_at: Date | null;

  @InstantField({ nullable: true, description: 'The first reply to the customer, or logged contact.' })
  responded_at: Date | null;

  @InstantField({ nullable: true })
  resolution_due_at: Date | null;

  @InstantField({
    nullable: true,
    description: 'The next deadline of an open order. It moves on when a pause ends.',
  })
  due_at: Date | null;

  @Shown('boolean')
  is_overdue: boolean;

  @Shown('integer', { nullable: true, description: 'The customer’s, from 1 to 5.' })
  rating: number | null;

  @Shown('string')
  rating_comment: string;
}

export class CreateOrderDto extends Writable(
  OrderDto,
  ['contact_name', 'phone_number', 'details'],
  [
    'company_name',
    'address',
    'internal_notes',
    'customer_id',
    'served_by_ids',
    'status',
    'priority',
    'category',
    'device_id',
    'visit_at',
    'waiting_on_customer',
    'reference',
  ],
) {}

export class UpdateOrderDto extends Editable(CreateOrderDto) {}

export class ChangeStatusDto {
  @EnumField(ORDER_STATUS)
  status: OrderStatus;

  @IdField({
    optional: true,
    nullable: true,
    description: 'Who did the work. By default, the caller.',
    example: null,
  })
  operator?: number | null;
}

export class AssignmentDto {
  @IdField({ description: 'The id of a member of staff.', example: 1 })
  server: number;
}
