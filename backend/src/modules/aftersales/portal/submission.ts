import { sql, type Tx } from '../../../common/records';
import type { Order } from '../orders/order.entity';

/** Completes an order from outside: its priority, and the customer's company and address where it gives none. */
export async function submission(tx: Tx, values: Partial<Order>): Promise<Partial<Order>> {
  const customer = values.customer_id
    ? await tx.row<Pick<Order, 'company_name' | 'address'>>(
        sql`SELECT company_name, address FROM customers WHERE id = ${values.customer_id}`,
      )
    : undefined;
  return {
    ...values,
    company_name: values.company_name || customer?.company_name,
    address: values.address || customer?.address,
    priority: values.is_urgent ? 'high' : 'medium',
  };
}
