import type { Actor, CustomerActor } from '../../../common/access';
import { sql, type Sql, type Tx } from '../../../common/records';
import { lockOrder } from '../orders/order-lock';
import type { Order } from '../orders/order.entity';

/** Someone outside the company at one order: its customer, or whoever holds its private link. */
export interface Outsider {
  actor: Actor;
  orderId: number;
  sender: 'customer' | 'reporter';
}

export function asCustomer(actor: CustomerActor, orderId: number): Outsider {
  return { actor, orderId, sender: 'customer' };
}

/** Narrows a reading of orders to the customer's own. */
export function theirs(actor: CustomerActor): { where: Sql } {
  return { where: sql`o.customer_id = ${actor.id}` };
}

/** Another customer's order is not found. */
export function lockTheirOrder(tx: Tx, { actor, orderId }: Outsider): Promise<Order> {
  return lockOrder(tx, orderId, actor.kind === 'customer' ? { customer_id: actor.id } : {});
}
