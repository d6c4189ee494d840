import { once } from 'node:events';
import type { ChannelKind } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../common/clock';
import { Secrets } from '../../../common/crypto';
import { Log } from '../../../common/http';
import { Config } from '../../../config';
import type { Channel } from '../channels/channel.entity';
import type { Delivery } from '../deliveries/delivery.entity';
import { Outgoing } from '../outgoing/outgoing';
import { EmailSender } from './email-sender';
import { robotSender } from './robot-sender';
import { ROBOTS } from './robots';
import type { Attempt, Sender } from './sender';
import { timedOut, Undelivered, unreachable } from './undelivered';
import { webhookSender } from './webhook-sender';
import { WechatSender } from './wechat-sender';

/** The sender of each kind of channel. */
@Injectable()
export class Senders {
  readonly of: Record<ChannelKind, Sender>;
  /** For a whole attempt, from the look-up to the last byte. */
  timeLimit = 15_000;

  constructor(
    private readonly secrets: Secrets,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    outgoing: Outgoing,
    email: EmailSender,
    wechat: WechatSender,
  ) {
    this.of = {
      wecom: robotSender(ROBOTS.wecom, outgoing),
      dingtalk: robotSender(ROBOTS.dingtalk, outgoing),
      feishu: robotSender(ROBOTS.feishu, outgoing),
      webhook: webhookSender(outgoing),
      email,
      wechat,
    };
  }

  /** Makes one attempt, and gives the reason if it failed. Call it outside any transaction. */
  async attempt(channel: Channel, delivery: Delivery): Promise<Undelivered | undefined> {
    const signal = AbortSignal.timeout(this.timeLimit);
    try {
      // A DNS look-up cannot be aborted, so the limit is kept here as well.
      await Promise.race([
        this.of[channel.kind].send(this.prepare(channel, delivery, signal)),
        once(signal, 'abort'),
      ]);
      return signal.aborted ? timedOut() : undefined;
    } catch (error) {
      if (error instanceof Undelivered) return error;
      if (signal.aborted) return timedOut();
      const { code } = error as { code?: unknown };
      if (typeof code !== 'string')
        this.log.failure('a notice could not be sent', error, { delivery: delivery.id });
      return unreachable(typeof code === 'string' ? code : 'ERROR');
    }
  }

  private prepare(channel: Channel, delivery: Delivery, signal: AbortSignal): Attempt {
    const { publicUrl } = this.config;
    return {
      channel,
      delivery,
      url: channel.url && this.secrets.decrypt(channel.url),
      secret: channel.secret && this.secrets.decrypt(channel.secret),
      title: delivery.words.title[channel.locale],
      body: delivery.words.body[channel.locale],
      link: publicUrl ? `${publicUrl}/admin${delivery.link}` : '',
      now: this.clock.now(),
      signal,
    };
  }
}
