import { ORDER_CATEGORY, ORDER_SOURCE, ORDER_STATUS, PRIORITY } from '@app/contract';
import { rules } from '../../../common/fields';
import {
  byAnyId,
  byEnum,
  byFlag,
  byId,
  byPeriod,
  columnsOf,
  defineFilter,
  defineList,
  defineView,
  labelOf,
  many,
  one,
  type List,
  type View,
} from '../../../common/listing';
import { NOW, raw, sql } from '../../../common/records';
import { matching } from '../../../common/search';
import { nestedCustomerView } from '../../customers';
import { deviceSummaryView } from '../../devices';
import { userView } from '../../users';
import { WAS_IN_WARRANTY } from './order-device';
import { isClosed, NEXT_STATUSES } from './order-status';
import type { OrderDto } from './order.dto';

function hasStatus(closed: boolean): string {
  return `o.status IN ('${ORDER_STATUS.values.filter((status) => isClosed(status) === closed).join("', '")}')`;
}

/** These expressions name the `orders` table `o`. */
export const NOT_DELETED = 'o.deleted_at IS NULL';
export const IS_CLOSED = hasStatus(true);
export const IS_OPEN = hasStatus(false);
const NEEDS_REPLY = 'o.unanswered_at IS NOT NULL';
const IS_OVERDUE = sql`(o.due_at IS NOT NULL AND o.due_at < ${NOW} AND (o.paused_at IS NULL OR o.due_at < o.paused_at))`;

const NEXT = Object.entries(NEXT_STATUSES).map(
  ([status, next]) => `WHEN '${status}' THEN '${JSON.stringify(next)}'::json`,
);

export const orderView = defineView<OrderDto>({
  table: 'orders',
  alias: 'o',
  where: NOT_DELETED,
  fields: {
    ...columnsOf('o', [
      'id',
      'order_number',
      'reference',
      'source',
      'company_name',
      'address',
      'contact_name',
      'phone_number',
      'details',
      'internal_notes',
      'status',
      'status_updated_at',
      'priority',
      'is_urgent',
      'category',
      'customer_id',
      'device_id',
      'served_by_ids',
      'visit_at',
      'waiting_on_customer',
      'response_due_at',
      'responded_at',
      'resolution_due_at',
      'due_at',
      'rating',
      'rating_comment',
      'revision',
      'created_at',
    ]),
    status_display: labelOf(ORDER_STATUS, 'o.status'),
    priority_display: labelOf(PRIORITY, 'o.priority'),
    category_display: labelOf(ORDER_CATEGORY, 'o.category'),
    in_warranty: WAS_IN_WARRANTY,
    is_closed: IS_CLOSED,
    is_overdue: IS_OVERDUE,
    needs_reply: NEEDS_REPLY,
    next_statuses: `CASE o.status ${NEXT.join(' ')} END`,
    customer: one(nestedCustomerView, 'c.id = o.customer_id'),
    device: one(deviceSummaryView, 'd.id = o.device_id'),
    served_by: many(userView, 'u.id = ANY(o.served_by_ids)'),
  },
});

/** Names the statuses either way round, which the index on status can serve where `NOT` could not. */
export const byClosed = defineFilter<boolean>(
  'Completed, cancelled or rejected.',
  rules.boolean(),
  (closed) => raw(hasStatus(closed)),
);

function listOf(view: View<OrderDto>): List<OrderDto> {
  return defineList(view, {
    search: matching('o.search_text'),
    // Each has an index, with the same expression.
    sort: ['order_number', 'company_name', 'visit_at', 'due_at'],
    sortBy: {
      priority: `array_position('{${PRIORITY.values.toReversed().join()}}', o.priority)`,
      status: `array_position('{${ORDER_STATUS.values.join()}}', o.status)`,
    },
    filters: {
      status: byEnum('o.status', ORDER_STATUS),
      priority: byEnum('o.priority', PRIORITY),
      category: byEnum('o.category', ORDER_CATEGORY),
      source: byEnum('o.source', ORDER_SOURCE),
      is_closed: byClosed,
      customer: byId('o.customer_id'),
      device: byId('o.device_id'),
      product: byId(
        (is) => sql`o.device_id IN (SELECT id FROM devices WHERE product_id ${is})`,
        'The machine’s model.',
      ),
      server: byAnyId('o.served_by_ids', 'Assigned to this member of staff.'),
      unassigned: byFlag(`o.served_by_ids = '{}'`, 'Assigned to nobody.'),
      has_customer: byFlag('o.customer_id IS NOT NULL', 'Linked to a customer.'),
      is_overdue: byFlag(IS_OVERDUE, 'Open, and past a deadline.'),
      waiting_on_customer: byFlag('o.waiting_on_customer', 'Waiting for the customer.'),
      needs_reply: byFlag(NEEDS_REPLY, 'The customer has written, and has had no answer.'),
      responded: byFlag('o.responded_at IS NOT NULL', 'Has had a first response.'),
      resolved: byFlag('o.on_time IS NOT NULL', 'Completed, with its time measured.'),
      on_time: defineFilter<boolean>(
        'Completed within its target or, when false, after it.',
        rules.boolean(),
        (onTime) => sql`o.on_time = ${onTime}`,
      ),
      rated: byFlag('o.rating IS NOT NULL', 'Rated by the customer.'),
      ...byPeriod('created', 'o.created_at'),
    },
  });
}

export const orderList: List<OrderDto> = {
  ...listOf(orderView),
  tally: { table: 'order_tally', filters: ['status', 'is_closed', 'priority', 'category', 'source'] },
};

export const deletedOrderList = listOf(defineView({ ...orderView, where: 'o.deleted_at IS NOT NULL' }));
