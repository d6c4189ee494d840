import { ORDER_CATEGORY, ORDER_STATUS, type Sender } from '@app/contract';
import {
  byEnum,
  byId,
  columnsOf,
  defineList,
  defineView,
  fieldsOf,
  labelOf,
  many,
  one,
  type View,
} from '../../../common/listing';
import { matching } from '../../../common/search';
import { nameOfModel } from '../../devices';
import { attachmentView } from '../attachments/attachment.view';
import { logisticsView } from '../logistics/logistics.view';
import { byClosed, NOT_DELETED, orderView } from '../orders/order.view';
import type {
  CustomerOrderDetailDto,
  CustomerOrderDto,
  MachineDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  OutsideOrderDto,
  OutsideParcelDto,
  OutsidePartDto,
  StatusStepDto,
  SummaryDto,
  TrackedOrderDto,
} from './outside-order.dto';

export const OF_ORDER = 'e.after_sales_order = o.id';
const NEW_STATUS = `e.changes->'status'->>'new'`;

const machineView = defineView<MachineDto>({
  table: 'devices',
  alias: 'd',
  fields: {
    ...columnsOf('d', ['id', 'serial_number']),
    product_name: nameOfModel,
  },
});

const statusStepView = defineView<StatusStepDto>({
  table: 'order_activities',
  alias: 'e',
  where: `e.is_system AND ${NEW_STATUS} IS NOT NULL`,
  fields: {
    ...columnsOf('e', ['id', 'created_at']),
    status: NEW_STATUS,
    status_display: labelOf(ORDER_STATUS, NEW_STATUS),
  },
});

const parcelView = defineView<OutsideParcelDto>({
  table: 'order_logistics',
  alias: 'e',
  fields: fieldsOf(logisticsView, [
    'id',
    'type',
    'type_display',
    'company',
    'company_display',
    'tracking_number',
    'sent_at',
    'received_at',
    'created_at',
  ]),
});

export const summaryView = defineView<SummaryDto>({
  table: 'order_reports',
  alias: 'e',
  where: `e.customer_summary <> ''`,
  fields: columnsOf('e', ['id', 'customer_summary', 'created_at']),
});

export const outsidePartView = defineView<OutsidePartDto>({
  table: 'order_parts',
  alias: 'e',
  fields: columnsOf('e', ['id', 'name', 'old_serial', 'new_serial']),
});

export const outsideMessageView = defineView<OutsideMessageDto>({
  table: 'order_messages',
  alias: 'e',
  where: 'e.is_public',
  fields: columnsOf('e', ['id', 'sender', 'body', 'created_at']),
});

export const outsideAttachmentView = defineView<OutsideAttachmentDto>({
  table: 'order_attachments',
  alias: 'e',
  where: 'e.is_public',
  fields: fieldsOf(attachmentView, ['id', 'sender', 'name', 'size', 'type', 'url', 'created_at']),
});

const outsideFields: View<OutsideOrderDto>['fields'] = {
  ...fieldsOf(orderView, [
    'id',
    'order_number',
    'details',
    'status',
    'status_display',
    'status_updated_at',
    'is_closed',
    'is_urgent',
    'category',
    'category_display',
    'visit_at',
    'waiting_on_customer',
    'rating',
    'rating_comment',
    'created_at',
  ]),
  device: one(machineView, 'd.id = o.device_id'),
};

/** A reporter may be anyone who stood by the machine, so what its owner wrote is not for them. */
function progressFor(reader: Sender): View<Omit<TrackedOrderDto, keyof OutsideOrderDto>>['fields'] {
  const shared = reader === 'reporter' ? `${OF_ORDER} AND e.sender <> 'customer'` : OF_ORDER;
  return {
    progress: many(statusStepView, OF_ORDER),
    summaries: many(summaryView, OF_ORDER),
    messages: many(outsideMessageView, shared),
    attachments: many(outsideAttachmentView, shared),
  };
}

const ORDERS = { table: 'orders', alias: 'o', where: NOT_DELETED };

export const trackedOrderView = defineView<TrackedOrderDto>({
  ...ORDERS,
  fields: { ...outsideFields, ...progressFor('reporter') },
});

export const customerOrderView = defineView<CustomerOrderDto>({
  ...ORDERS,
  fields: {
    ...outsideFields,
    ...fieldsOf(orderView, [
      'company_name',
      'address',
      'contact_name',
      'phone_number',
      'device_id',
      'in_warranty',
    ]),
  },
});

export const customerOrderDetailView = defineView<CustomerOrderDetailDto>({
  ...ORDERS,
  fields: {
    ...customerOrderView.fields,
    ...progressFor('customer'),
    logistics: many(parcelView, OF_ORDER),
    parts: many(outsidePartView, OF_ORDER),
  },
});

export const customerOrderList = defineList(customerOrderView, {
  search: matching('o.search_text'),
  sort: ['order_number', 'status_updated_at'],
  filters: {
    status: byEnum('o.status', ORDER_STATUS),
    category: byEnum('o.category', ORDER_CATEGORY),
    is_closed: byClosed,
    device: byId('o.device_id'),
  },
});
