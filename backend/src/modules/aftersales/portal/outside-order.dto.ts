import {
  MESSAGE_LIMITS,
  ORDER_STATUS,
  RATING_LIMITS,
  SENDER,
  type OrderStatus,
  type Sender,
} from '@app/contract';
import { IntersectionType, PickType } from '@nestjs/swagger';
import {
  BooleanField,
  EnumField,
  IdField,
  IntegerField,
  RecordDto,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';
import { AttachmentDto } from '../attachments/attachment.dto';
import { LogisticsDto } from '../logistics/logistics.dto';
import { OrderDto } from '../orders/order.dto';
import { PartDto } from '../parts/part.dto';
import { ReportDto } from '../reports/report.dto';

// What leaves the company. Every field is named here, so a new internal one stays private.

export class MachineDto {
  @Shown('integer')
  id: number;

  @Shown('string')
  serial_number: string;

  @Shown('string', { nullable: true })
  product_name: string | null;
}

export class StatusStepDto extends RecordDto {
  @EnumField(ORDER_STATUS)
  status: OrderStatus;

  @Shown('string')
  status_display: string;
}

export class OutsideParcelDto extends PickType(LogisticsDto, [
  'id',
  'type',
  'type_display',
  'company',
  'company_display',
  'tracking_number',
  'sent_at',
  'received_at',
  'created_at',
]) {}

export class SummaryDto extends PickType(ReportDto, ['id', 'customer_summary', 'created_at']) {}

export class OutsidePartDto extends PickType(PartDto, ['id', 'name', 'old_serial', 'new_serial']) {}

export class OutsideMessageDto extends RecordDto {
  @EnumField(SENDER)
  sender: Sender;

  @StringField(MESSAGE_LIMITS.body, { example: '照片已上传，请查看。' })
  body: string;
}

export class OutsideAttachmentDto extends PickType(AttachmentDto, [
  'id',
  'sender',
  'name',
  'size',
  'type',
  'created_at',
]) {
  @Shown('string', {
    description: 'A signed link, good for half an hour or more. For a picture, add `size` to get a preview.',
  })
  url: string;
}

export class NewMessageDto extends Writable(OutsideMessageDto, ['body']) {}

/** What anyone with an order's private link may know: nothing of the owner. */
export class OutsideOrderDto extends PickType(OrderDto, [
  'id',
  'order_number',
  'details',
  'status',
  'status_display',
  'status_updated_at',
  'is_closed',
  'category',
  'category_display',
  'visit_at',
  'waiting_on_customer',
  'rating',
  'rating_comment',
  'created_at',
]) {
  @BooleanField({ description: 'An urgent order starts at high priority.', example: false })
  is_urgent: boolean;

  @Shown(MachineDto, { nullable: true })
  device: MachineDto | null;
}

class OrderProgressDto {
  @Shown([StatusStepDto], { description: 'Each status that the order has had, oldest first.' })
  progress: StatusStepDto[];

  @Shown([SummaryDto])
  summaries: SummaryDto[];

  @Shown([OutsideMessageDto])
  messages: OutsideMessageDto[];

  @Shown([OutsideAttachmentDto])
  attachments: OutsideAttachmentDto[];
}

export class TrackedOrderDto extends IntersectionType(OutsideOrderDto, OrderProgressDto) {}

export class CustomerOrderDto extends IntersectionType(
  OutsideOrderDto,
  PickType(OrderDto, ['company_name', 'address', 'contact_name', 'phone_number', 'in_warranty']),
) {
  @IdField({ nullable: true, description: 'One of your machines.', example: null })
  device_id: number | null;
}

export class CustomerOrderDetailDto extends IntersectionType(CustomerOrderDto, OrderProgressDto) {
  @Shown([OutsideParcelDto])
  logistics: OutsideParcelDto[];

  @Shown([OutsidePartDto])
  parts: OutsidePartDto[];
}

export class CreateCustomerOrderDto extends Writable(
  CustomerOrderDto,
  ['contact_name', 'phone_number', 'details', 'is_urgent'],
  ['company_name', 'address', 'category', 'device_id'],
) {}

export class RatingDto {
  @IntegerField(RATING_LIMITS.score, { example: 5 })
  rating: number;

  @StringField(RATING_LIMITS.comment, { optional: true, example: '' })
  rating_comment?: string;
}
