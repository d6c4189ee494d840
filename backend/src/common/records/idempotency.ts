import type { Actor } from '../access';
import type { Secrets } from '../crypto';
import { AppError } from '../errors';
import { NOW, sql } from './sql';
import type { Tx } from './tx';

function callerOf(actor: Actor): string {
  return 'id' in actor ? `${actor.kind}:${actor.id}` : `address:${actor.ip}`;
}

/**
 * Runs `create` unless the caller sent the same `Idempotency-Key` within a day, and gives the record's id either way.
 * The key's row is written first, so a simultaneous repeat waits on it until the first transaction has ended.
 */
export async function createOnce(
  tx: Tx,
  secrets: Secrets,
  create: (tx: Tx) => Promise<{ id: number }>,
): Promise<number> {
  const { idempotency } = tx.actor;
  if (!idempotency) return (await create(tx)).id;
  const key = secrets.sign('idempotency key', `${callerOf(tx.actor)} ${idempotency.key}`);
  // Signed, because a body may hold a password or a six-digit code, which a plain digest would not hide.
  const call = secrets.sign('idempotent call', idempotency.call());

  const claimed = await tx.row(sql`
    INSERT INTO idempotency_keys (key, call, expires_at) VALUES (${key}, ${call}, ${NOW} + interval '24 hours')
    ON CONFLICT (key) DO UPDATE SET call = excluded.call, expires_at = excluded.expires_at
      WHERE idempotency_keys.expires_at <= ${NOW}
    RETURNING key`);
  if (claimed) {
    const { id } = await create(tx);
    tx.send(sql`UPDATE idempotency_keys SET record_id = ${id} WHERE key = ${key}`);
    return id;
  }
  const first = await tx.row<{ record_id: number }>(
    sql`SELECT record_id FROM idempotency_keys WHERE key = ${key} AND call = ${call}`,
  );
  if (!first) throw new AppError('request.key_reused');
  return first.record_id;
}
