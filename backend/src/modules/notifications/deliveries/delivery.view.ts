import { DELIVERY_STATUS, NOTICE_EVENT } from '@app/contract';
import { byEnum, byId, byPeriod, columnsOf, defineList, defineView } from '../../../common/listing';
import { nameOfCustomer } from '../../customers';
import { nameOfUser } from '../../users';
import { inLocale } from '../words.view';
import type { DeliveryDto } from './delivery.dto';

const ofChannel = (expression: string): string =>
  `(SELECT ${expression} FROM notice_channels c WHERE c.id = d.channel_id)`;

export const deliveryView = defineView<DeliveryDto>({
  table: 'notice_deliveries',
  alias: 'd',
  where: 'd.channel_id IN (SELECT id FROM notice_channels)',
  fields: {
    ...columnsOf('d', [
      'id',
      'channel_id',
      'event',
      'link',
      'status',
      'attempts',
      'attempted_at',
      'next_attempt_at',
      'created_at',
    ]),
    channel_name: ofChannel('c.name'),
    channel_kind: ofChannel('c.kind'),
    recipient: ofChannel(`CASE c.kind
      WHEN 'email' THEN (SELECT ${nameOfUser} FROM users u WHERE u.id = d.recipient_id)
      ELSE (SELECT ${nameOfCustomer}
        FROM customers c JOIN wechat_identities w ON w.customer_id = c.id WHERE w.id = d.recipient_id) END`),
    title: inLocale(`d.words -> 'title'`),
    problem: inLocale('d.problem'),
  },
});

export const deliveryList = defineList(deliveryView, {
  filters: {
    channel: byId('d.channel_id'),
    status: byEnum('d.status', DELIVERY_STATUS),
    event: byEnum('d.event', NOTICE_EVENT),
    ...byPeriod('created', 'd.created_at'),
  },
});
