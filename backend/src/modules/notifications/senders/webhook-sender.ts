import { wording } from '@app/contract';
import { HOUR, MINUTE } from '../../../common/clock';
import type { Outgoing } from '../outgoing/outgoing';
import { assertSuccess } from './http-status';
import type { Sender } from './sender';
import { webhookSignature } from './signatures';
import { Undelivered } from './undelivered';

const GONE = wording(
  '对方返回了 HTTP 410，表示不再接收，该渠道已停用。',
  'The answer was HTTP 410, which asks for no more. The channel has been switched off.',
);

/** Follows Standard Webhooks, in its headers, its body and its waits. */
export function webhookSender(outgoing: Outgoing): Sender {
  return {
    gaps: [5000, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)],
    rates: [],
    async send({ delivery, url, secret, now, signal }) {
      const id = `msg_${delivery.message_id}`;
      const seconds = Math.floor(now.getTime() / 1000);
      const body = JSON.stringify({
        type: delivery.event,
        timestamp: delivery.created_at,
        data: delivery.content,
      });
      const reply = await outgoing.postJson(new URL(url), body, signal, {
        'webhook-id': id,
        'webhook-timestamp': seconds,
        'webhook-signature': webhookSignature(secret, id, seconds, body),
      });
      if (reply.status === 410) throw new Undelivered(GONE, { retry: false, disable: true });
      assertSuccess(reply, now);
    },
  };
}
