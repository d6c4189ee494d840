import {
  CHANNEL_KIND,
  DELIVERY_STATUS,
  NOTICE_EVENT,
  type ChannelKind,
  type DeliveryStatus,
  type NoticeEvent,
} from '@app/contract';
import { EnumField, InstantField, RecordDto, Shown } from '../../../common/fields';

export class DeliveryDto extends RecordDto {
  @Shown('integer')
  channel_id: number;

  @Shown('string', { example: '售后值班群' })
  channel_name: string;

  @EnumField(CHANNEL_KIND)
  channel_kind: ChannelKind;

  @Shown('string', {
    nullable: true,
    description: 'The member of staff or the customer, for email and WeChat.',
  })
  recipient: string | null;

  @EnumField(NOTICE_EVENT)
  event: NoticeEvent;

  @Shown('string')
  title: string;

  @Shown('string', { description: 'A page under `/admin`.', example: '/aftersales-orders/7/show' })
  link: string;

  @EnumField(DELIVERY_STATUS)
  status: DeliveryStatus;

  @Shown('integer', { description: 'Since it was queued, or retried by hand.' })
  attempts: number;

  @InstantField({ nullable: true, description: 'The last attempt.' })
  attempted_at: Date | null;

  @InstantField({
    nullable: true,
    description: 'Set while it waits after a failure, or for the service’s rate limit.',
  })
  next_attempt_at: Date | null;

  @Shown('string', { nullable: true, description: 'Why the last attempt failed.' })
  problem: string | null;
}

export class RetriedDto {
  @Shown('integer', { description: 'How many deliveries were queued again.', example: 4 })
  retried: number;
}
