import { MINUTE } from '../../../common/clock';
import { sql, type Tx } from '../../../common/records';
import type { Channel } from '../channels/channel.entity';
import type { Rate } from '../senders/sender';

/** How a backlog is let through after a pause, where the service has no limit of its own. */
const CATCHING_UP: Rate = { calls: 100, per: MINUTE / 6 };

/** The earliest time at which one more call keeps within every rate. `sends` is oldest first. */
function nextOpening(sends: readonly Date[], rates: readonly Rate[]): number {
  return Math.max(0, ...rates.map(({ calls, per }) => (sends.at(-calls)?.getTime() ?? -Infinity) + per));
}

/**
 * Counts a call against a locked channel's rates, or else says when there will be room. The window slides: a fixed
 * one would let twice the limit through around its edge, and DingTalk punishes that with ten minutes' silence.
 */
export async function takeSlot(tx: Tx, channel: Channel, rates: readonly Rate[]): Promise<Date | undefined> {
  const opening = Math.max(nextOpening(channel.recent_sends, rates), channel.paused_until?.getTime() ?? 0);
  if (opening > tx.now.getTime()) return new Date(opening);
  if (rates[0]) {
    const recent = [...channel.recent_sends, tx.now]
      .sort((a, b) => a.getTime() - b.getTime())
      .slice(-rates[0].calls);
    await tx.rows(sql`UPDATE notice_channels SET recent_sends = ${recent} WHERE id = ${channel.id}`);
  }
  return undefined;
}

/** A place in the line, so that a long backlog keeps its order and does not all come back at each opening. */
export function placeInLine(
  opening: Date,
  ahead: number,
  [{ calls, per } = CATCHING_UP]: readonly Rate[],
): Date {
  return new Date(opening.getTime() + Math.floor(ahead / calls) * per);
}
