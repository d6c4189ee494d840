import { REPEATED_FAULTS } from '@app/contract';
import { columnsOf, defineView, many } from '../../../common/listing';
import { NOW, raw, sql } from '../../../common/records';
import { logisticsView, NOT_DELETED, partView } from '../../aftersales';
import { nameOfCustomer } from '../../customers';
import { nameOfUser } from '../../users';
import {
  ORDER_FIELDS,
  type DeviceEventDto,
  type MachineHistoryDto,
  type MachineOrderDto,
} from './machine-history.dto';

export const HISTORY_ROWS = 200;

const newest = (alias: string): string => `${alias}.created_at DESC, ${alias}.id DESC LIMIT ${HISTORY_ROWS}`;

/** A transfer keeps its owners' ids. */
function readable(column: string): string {
  return `CASE WHEN v.kind = 'transferred'
    THEN (SELECT ${nameOfCustomer} FROM customers c WHERE c.id = (CASE WHEN v.kind = 'transferred' THEN ${column} END)::integer)
    ELSE ${column} END`;
}

const eventView = defineView<DeviceEventDto>({
  table: 'device_events',
  alias: 'v',
  fields: {
    ...columnsOf('v', ['id', 'created_at', 'kind', 'part']),
    old_value: readable('v.old_value'),
    new_value: readable('v.new_value'),
    operator_name: `(SELECT ${nameOfUser} FROM users u WHERE u.id = v.operator_id)`,
  },
});

const orderView = defineView<MachineOrderDto>({
  table: 'orders',
  alias: 'o',
  where: NOT_DELETED,
  fields: columnsOf('o', ORDER_FIELDS),
});

const ON_ITS_ORDERS = 'e.after_sales_order IN (SELECT id FROM orders WHERE device_id = d.id)';

const RECENT_FAULTS = sql`(
  SELECT count(*) FROM orders o
  WHERE o.device_id = d.id AND ${raw(NOT_DELETED)} AND o.status NOT IN ('cancelled', 'rejected')
    AND o.created_at > ${NOW} - make_interval(days => ${REPEATED_FAULTS.days}))`;

export const machineHistoryView = defineView<MachineHistoryDto>({
  table: 'devices',
  alias: 'd',
  fields: {
    recent_faults: RECENT_FAULTS,
    has_repeated_faults: sql`${RECENT_FAULTS} >= ${REPEATED_FAULTS.count}`,
    orders: many(orderView, 'o.device_id = d.id', newest('o')),
    parcels: many(logisticsView, ON_ITS_ORDERS, newest('e')),
    parts: many(partView, ON_ITS_ORDERS, newest('e')),
    events: many(eventView, 'v.device_id = d.id', newest('v')),
  },
});
