import { randomUUID } from 'node:crypto';
import { FIELD_PROBLEMS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError, invalid, tooFast } from '../../../common/errors';
import { Database, sql, type Tx } from '../../../common/records';
import { Config } from '../../../config';
import { Delivery } from '../deliveries/delivery.entity';
import { recordOutcome } from '../deliveries/outcome';
import { takeSlot } from '../deliveries/pace';
import type { CustomerMessage, Words } from '../notice';
import { Senders } from '../senders/senders';
import { Channel } from './channel.entity';

const WORDS: Words = {
  title: wording('Beamdesk 测试消息', 'A test from Beamdesk'),
  body: wording('能看到这条消息，说明通知渠道已设置好。', 'If you can read this, the channel is set up.'),
};

const TEMPLATE: CustomerMessage = {
  reference: 'TEST',
  status: wording('测试', 'Test'),
  summary: WORDS.title,
  path: '/portal',
};

const NOT_BOUND = wording(
  '该客户还没有通过服务号登录过。',
  'This customer has not logged in through the Service Account.',
);

/** The test button. It works on a channel that is still off, waits for the outcome, and does not try again. */
@Injectable()
export class ChannelTests {
  constructor(
    private readonly db: Database,
    private readonly senders: Senders,
    private readonly config: Config,
  ) {}

  /** Gives the id of the delivery. */
  async run(actor: StaffActor, id: number, customerId?: number): Promise<number> {
    const { channel, values } = await this.db.transaction(actor, (tx) =>
      this.prepare(tx, actor, id, customerId),
    );
    const failure = await this.senders.attempt(channel, Object.assign(new Delivery(), values));
    // Written only now, so that a crash cannot leave a waiting delivery that no job stands for.
    return this.db.transaction(actor, async (tx) => {
      const locked = await tx.lock(Channel, id);
      const delivery = await tx.insert(Delivery, values);
      await recordOutcome(tx, locked, delivery, failure);
      return delivery.id;
    });
  }

  private async prepare(
    tx: Tx,
    actor: StaffActor,
    id: number,
    customerId?: number,
  ): Promise<{ channel: Channel; values: Partial<Delivery> }> {
    const channel = await tx.lock(Channel, id);
    const values: Partial<Delivery> = {
      created_at: tx.now,
      message_id: randomUUID(),
      channel_id: id,
      recipient_id: await this.recipientOf(tx, channel, actor, customerId),
      event: 'channel.tested',
      link: '/notice-channels',
      words: WORDS,
      content: channel.kind === 'wechat' ? TEMPLATE : { channel: { id, name: channel.name } },
    };
    // A test goes out during a pause, since it is how one finds that the trouble is over.
    channel.paused_until = null;
    const opening = await takeSlot(tx, channel, this.senders.of[channel.kind].rates);
    if (opening) throw tooFast(opening, tx.now);
    tx.audit({ action: 'test', resource: 'notice-channels', recordId: id });
    return { channel, values };
  }

  private async recipientOf(
    tx: Tx,
    { kind }: Channel,
    actor: StaffActor,
    customerId?: number,
  ): Promise<number | null> {
    if (kind === 'email') {
      if (!(await tx.value(sql`SELECT email FROM users WHERE id = ${actor.id}`)))
        throw new AppError('channel.no_own_email');
      return actor.id;
    }
    if (kind !== 'wechat') return null;
    if (!customerId) throw invalid({ customer_id: FIELD_PROBLEMS.required });
    const identity = await tx.value<number | null>(sql`
      SELECT max(id) FROM wechat_identities WHERE customer_id = ${customerId} AND app_id = ${this.config.wechat.oa?.appId}`);
    if (!identity) throw invalid({ customer_id: NOT_BOUND });
    return identity;
  }
}
