import { sql, type Sql } from '../../../common/records';
import { holdersOf } from '../../notifications';
import type { Order } from '../orders/order.entity';

/** Everyone who works on orders. */
export const SERVICE_TEAM = holdersOf('aftersales.change_order');

export function assignees({ served_by_ids }: Order): Sql {
  return sql`SELECT user_id FROM unnest(${served_by_ids}::integer[]) user_id`;
}

/** For what must not go unheard: the whole team stands in while no assignee can log in and read the order. */
export function whoeverHandles(order: Order): Sql {
  return sql`${assignees(order)} UNION ALL SELECT id FROM (${SERVICE_TEAM}) team
    WHERE NOT EXISTS (${assignees(order)} WHERE user_id IN (${holdersOf('aftersales.view_order')}))`;
}
