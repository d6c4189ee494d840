import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { SYSTEM } from '../../../common/access';
import { Jobs } from '../../../common/jobs';
import { Database, sql, type Tx } from '../../../common/records';
import { Channel } from '../channels/channel.entity';
import { Senders } from '../senders/senders';
import type { Undelivered } from '../senders/undelivered';
import { DELIVERIES, type DeliveryJob } from './delivery-queue';
import { Delivery } from './delivery.entity';
import { recordOutcome } from './outcome';
import { placeInLine, takeSlot } from './pace';

const SWITCHED_OFF = wording('发送前该渠道已停用。', 'The channel was switched off before this was sent.');

interface Errand {
  channel: Channel;
  delivery: Delivery;
}

/** The channel is locked first, as everywhere. Either may have been deleted since the job was queued. */
async function lockErrand(tx: Tx, id: number): Promise<Errand | undefined> {
  const lock = { mode: 'for_no_key_update' } as const;
  const found = await tx.row<{ channel_id: number }>(
    sql`SELECT channel_id FROM notice_deliveries WHERE id = ${id}`,
  );
  const channel = found && (await tx.manager.findOne(Channel, { where: { id: found.channel_id }, lock }));
  const delivery = channel && (await tx.manager.findOne(Delivery, { where: { id }, lock }));
  return channel && delivery ? { channel, delivery } : undefined;
}

/**
 * Carries out deliveries. No transaction is open while a service is called. If the process dies before the outcome is
 * written, the job runs again: a notice may come twice, but is not lost.
 */
@Injectable()
export class Courier {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly senders: Senders,
  ) {
    jobs.work(DELIVERIES, (job) => this.deliver(job));
  }

  private async deliver(job: DeliveryJob): Promise<void> {
    const errand = await this.db.transaction(SYSTEM, (tx) => this.begin(tx, job));
    if (!errand) return;
    const failure = await this.senders.attempt(errand.channel, errand.delivery);
    await this.db.transaction(SYSTEM, (tx) => this.finish(tx, job, failure));
  }

  /** Gives the errand if it can be sent now. */
  private async begin(tx: Tx, { id, turn }: DeliveryJob): Promise<Errand | undefined> {
    const errand = await lockErrand(tx, id);
    if (errand?.delivery.turn !== turn) return undefined;
    const { channel, delivery } = errand;
    if (!channel.is_active) {
      await tx.update(delivery, {
        status: 'failed',
        problem: SWITCHED_OFF,
        next_attempt_at: null,
        turn: turn + 1,
      });
      return undefined;
    }
    const { rates } = this.senders.of[channel.kind];
    const opening = await takeSlot(tx, channel, rates);
    if (!opening) return errand;
    const ahead = await tx.value<number>(sql`
      SELECT count(*) FROM notice_deliveries WHERE channel_id = ${channel.id} AND status = 'pending' AND id < ${id}`);
    await tx.update(delivery, { next_attempt_at: placeInLine(opening, ahead, rates), turn: turn + 1 });
    await this.queue(tx, delivery);
    return undefined;
  }

  private async finish(tx: Tx, { id, turn }: DeliveryJob, failure?: Undelivered): Promise<void> {
    const errand = await lockErrand(tx, id);
    // A success counts even if someone has asked for another attempt meanwhile.
    if (!errand || (failure && errand.delivery.turn !== turn)) return;
    const { channel, delivery } = errand;
    const { retry = false, pause = 0 } = failure?.consequences ?? {};
    const gap = retry ? this.senders.of[channel.kind].gaps[delivery.attempts] : undefined;
    const retryAt = gap === undefined ? undefined : new Date(tx.now.getTime() + Math.max(gap, pause));
    await recordOutcome(tx, channel, delivery, failure, retryAt);
    await this.queue(tx, delivery);
  }

  private async queue(tx: Tx, { id, turn, next_attempt_at: runAt }: Delivery): Promise<void> {
    if (runAt) await this.jobs.enqueue(tx, DELIVERIES, { id, turn }, { runAt });
  }
}
