import { wording } from '@app/contract';
import { HOUR } from '../../../common/clock';
import { problem } from '../../../common/errors';
import type { HttpReply } from '../outgoing/outgoing';
import { Undelivered } from './undelivered';

const STATUS = wording('对方返回了 HTTP {status}。', 'The answer was HTTP {status}.');

/** `Retry-After` is a number of seconds or a date. */
function pauseAsked({ headers: { 'retry-after': after = '' } }: HttpReply, now: Date): number | undefined {
  const wait = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now.getTime();
  return wait > 0 ? Math.min(wait, HOUR) : undefined;
}

/** Only 2xx is success, so a redirect is a failure. */
export function assertSuccess(reply: HttpReply, now: Date): void {
  if (reply.status >= 200 && reply.status < 300) return;
  throw new Undelivered(problem(STATUS, { status: reply.status }), {
    retry: true,
    pause: pauseAsked(reply, now),
  });
}
