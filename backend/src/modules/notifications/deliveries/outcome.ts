import { NOW, sql, type Tx } from '../../../common/records';
import type { Channel } from '../channels/channel.entity';
import type { Undelivered } from '../senders/undelivered';
import type { Delivery } from './delivery.entity';

/** Writes down how an attempt ended, on a locked channel and delivery. With `retryAt`, a failure is not the end. */
export async function recordOutcome(
  tx: Tx,
  channel: Channel,
  delivery: Delivery,
  failure: Undelivered | undefined,
  retryAt?: Date,
): Promise<void> {
  await tx.update(delivery, {
    status: failure ? (retryAt ? 'pending' : 'failed') : 'sent',
    attempts: delivery.attempts + 1,
    attempted_at: tx.now,
    next_attempt_at: retryAt ?? null,
    problem: failure?.reason ?? null,
    turn: delivery.turn + 1,
  });
  const { pause, disable, personal } = failure?.consequences ?? {};
  if (disable) await tx.update(channel, { is_active: false });
  // These two are no edits, and must not raise the revision under someone who has the channel's form open.
  if (!personal && (failure || channel.problem)) {
    tx.send(sql`UPDATE notice_channels SET problem = ${failure?.reason} WHERE id = ${channel.id}`);
  }
  if (pause) {
    tx.send(sql`
      UPDATE notice_channels SET paused_until = greatest(paused_until, ${NOW} + ${pause} * interval '1 millisecond')
      WHERE id = ${channel.id}`);
  }
}
