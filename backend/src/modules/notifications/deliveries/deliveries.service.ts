import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { Jobs } from '../../../common/jobs';
import { Reader, Writer } from '../../../common/listing';
import { Database, sql, type Sql, type Tx } from '../../../common/records';
import { Channel } from '../channels/channel.entity';
import { DELIVERIES } from './delivery-queue';
import type { DeliveryDto, RetriedDto } from './delivery.dto';
import { deliveryView } from './delivery.view';

@Injectable()
export class DeliveriesService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly jobs: Jobs,
  ) {}

  get(actor: StaffActor, id: number): Promise<Json<DeliveryDto>> {
    return this.reader.one(deliveryView, id, actor.locale);
  }

  async retry(actor: StaffActor, id: number): Promise<Json<DeliveryDto>> {
    const { channel_id } = (await this.get(actor, id)).parse();
    return this.writer.change(actor, deliveryView, id, async (tx) => {
      if ((await this.queueAgain(tx, channel_id, sql`id = ${id}`)) === 0)
        throw new AppError('delivery.already_sent');
    });
  }

  retryChannel(actor: StaffActor, channelId: number): Promise<RetriedDto> {
    return this.db.transaction(actor, async (tx) => ({
      retried: await this.queueAgain(tx, channelId, sql`event <> 'channel.tested'`),
    }));
  }

  /** Each starts its round of attempts anew. The channel's pause is lifted, but its rates still hold. */
  private async queueAgain(tx: Tx, channelId: number, which: Sql): Promise<number> {
    if (!(await tx.lock(Channel, channelId)).is_active) throw new AppError('channel.inactive');
    tx.send(sql`UPDATE notice_channels SET paused_until = NULL WHERE id = ${channelId}`);
    tx.audit({ action: 'retry', resource: 'notice-channels', recordId: channelId });
    return tx.value<number>(sql`
      WITH delivery AS (
        UPDATE notice_deliveries SET status = 'pending', turn = turn + 1, attempts = 0, next_attempt_at = NULL
        WHERE channel_id = ${channelId} AND status <> 'sent' AND ${which} RETURNING id, turn),
      job AS (${this.jobs.enqueueEach(DELIVERIES, sql`SELECT to_jsonb(delivery) FROM delivery`)})
      SELECT count(*) FROM delivery`);
  }
}
