import type { StaffActor } from '../../../common/access';
import { sql, type Tx } from '../../../common/records';

/** Ends every login of the caller's but the one that asks. Their API tokens stay. */
export function endOtherLogins(tx: Tx, { id, sessionId }: StaffActor): void {
  tx.send(sql`DELETE FROM sessions WHERE user_id = ${id} AND kind = 'login' AND id <> ${sessionId}`);
}
