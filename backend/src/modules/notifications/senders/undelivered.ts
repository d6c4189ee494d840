import { wording, type Wording } from '@app/contract';
import { MINUTE } from '../../../common/clock';
import { problem } from '../../../common/errors';

interface Consequences {
  retry: boolean;
  /** Holds back everything on the channel for this many milliseconds. */
  pause?: number;
  /** Switches the channel off. */
  disable?: boolean;
  /** The trouble lies with one recipient, and says nothing of the channel. */
  personal?: boolean;
}

/** Why an attempt failed, in our own words: a reply's text is never shown, since anyone's server may have written it. */
export class Undelivered extends Error {
  constructor(
    readonly reason: Wording,
    readonly consequences: Consequences,
  ) {
    super(reason.en);
  }
}

/** What one of a service's error codes means. */
export type Meaning = Consequences & { reason: Wording };

const CODE = wording('{reason}（错误码 {code}）', '{reason} (code {code})');
const UNKNOWN: Meaning = {
  reason: wording('服务拒绝了这条消息。', 'The service refused the message.'),
  retry: false,
};
const NO_CONNECTION = wording('连接失败（{code}）。', 'The connection failed ({code}).');

export const BUSY: Meaning = { reason: wording('服务繁忙。', 'The service is busy.'), retry: true };

export function tooFast(pause: number): Meaning {
  return { reason: wording('发送过于频繁。', 'Too many messages were sent.'), retry: true, pause };
}

export function final(chinese: string, english: string): Meaning {
  return { reason: wording(chinese, english), retry: false };
}

export function refusal(code: number, { reason, ...consequences }: Meaning = UNKNOWN): Undelivered {
  return new Undelivered(problem(CODE, { reason, code }), consequences);
}

/** The pause keeps a silent host from holding every worker, while other channels wait. */
export function timedOut(): Undelivered {
  return new Undelivered(wording('对方没有及时应答。', 'No answer came in time.'), {
    retry: true,
    pause: MINUTE,
  });
}

/** Names only the error's code: its message may hold the URL. */
export function unreachable(code: string): Undelivered {
  return new Undelivered(problem(NO_CONNECTION, { code }), { retry: true });
}
