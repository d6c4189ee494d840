import { AppError } from '../../../common/errors';
import { sql, type Tx } from '../../../common/records';
import { Customer, phoneKey } from '../../customers';
import type { WechatUser } from '../../wechat';

/** Two first logins at once have no row to lock yet. */
function takeTurn(tx: Tx, key: string): void {
  tx.takeTurn(`wechat ${key}`);
}

async function holderOf(tx: Tx, { app_id, open_id, union_id }: WechatUser): Promise<number | undefined> {
  const identity = await tx.row<{ customer_id: number }>(sql`
    SELECT customer_id FROM wechat_identities
    WHERE (app_id, open_id) = (${app_id}, ${open_id}) OR union_id = ${union_id}
    ORDER BY app_id = ${app_id} DESC, id LIMIT 1`);
  return identity?.customer_id;
}

/** The customer, locked, whom this person is bound to in this app or, by unionid, in another of ours. */
export async function boundCustomer(tx: Tx, user: WechatUser): Promise<Customer | undefined> {
  takeTurn(tx, user.union_id ?? user.open_id);
  const id = await holderOf(tx, user);
  if (id === undefined) return undefined;
  const customer = await tx.lock(Customer, id);
  // Staff may have unbound them while we waited for the lock.
  return (await holderOf(tx, user)) === id ? customer : undefined;
}

/** The customer, locked, who has a phone number that WeChat verified. A new one has no auth code. */
export async function customerWithPhone(tx: Tx, phone_number: string): Promise<Customer> {
  const phone_key = phoneKey(phone_number);
  takeTurn(tx, phone_key);
  const known = await tx.manager.findOne(Customer, {
    where: { phone_key },
    lock: { mode: 'for_no_key_update' },
  });
  return known ?? tx.insert(Customer, { phone_number, phone_key });
}

/** Binds a person to a locked customer. For one who is bound already, it notes a unionid that is new. */
export async function bind(
  tx: Tx,
  { app_id, open_id, union_id }: WechatUser,
  { id }: Customer,
): Promise<void> {
  const bound = await tx.row(sql`
    INSERT INTO wechat_identities AS w (created_at, customer_id, app_id, open_id, union_id)
    VALUES (${tx.now}, ${id}, ${app_id}, ${open_id}, ${union_id})
    ON CONFLICT (app_id, open_id) DO UPDATE SET union_id = coalesce(excluded.union_id, w.union_id)
      WHERE w.customer_id = excluded.customer_id
    RETURNING id`);
  if (!bound) throw new AppError('wechat.bound_elsewhere');
}
