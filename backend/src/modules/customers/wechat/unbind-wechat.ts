import { sql, type Tx } from '../../../common/records';
import type { Customer } from '../customers/customer.entity';

/** Lets go of every WeChat account that these customers log in with. */
export function unbindWechat(tx: Tx, customers: Customer[]): void {
  tx.send(sql`DELETE FROM wechat_identities WHERE customer_id = ANY(${customers.map(({ id }) => id)})`);
}
