import type { Logistics } from '../logistics/logistics.entity';
import type { Message } from '../messages/message.entity';
import type { Order } from '../orders/order.entity';
import type { ServiceLog } from '../service-logs/service-log.entity';

/** Each field is named, so that a new column stays out of webhooks. */
function only<T>(...fields: (keyof T)[]): (record: T) => object {
  return (record) => Object.fromEntries(fields.map((field) => [field, record[field]]));
}

export const orderPayload = only<Order>(
  'id',
  'order_number',
  'reference',
  'source',
  'status',
  'priority',
  'category',
  'company_name',
  'contact_name',
  'phone_number',
  'address',
  'details',
  'customer_id',
  'device_id',
  'due_at',
  'revision',
  'created_at',
);

export const parcelPayload = only<Logistics>(
  'id',
  'type',
  'company',
  'tracking_number',
  'sent_at',
  'received_at',
);

export const serviceLogPayload = only<ServiceLog>(
  'id',
  'type',
  'content',
  'operator_id',
  'service_at',
  'service_end_at',
);

export const messagePayload = only<Message>('id', 'sender', 'body', 'operator_id');
