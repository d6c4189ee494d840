import { HOUR, MINUTE } from '../../../common/clock';
import type { Channel } from '../channels/channel.entity';
import type { Delivery } from '../deliveries/delivery.entity';

export interface Attempt {
  channel: Channel;
  delivery: Delivery;
  /** The channel's own, decrypted. */
  url: string;
  secret: string;
  /** In the channel's language. */
  title: string;
  body: string;
  /** The notice's page in the admin, or empty with no `PUBLIC_URL`. */
  link: string;
  now: Date;
  signal: AbortSignal;
}

export interface Rate {
  calls: number;
  /** Milliseconds. */
  per: number;
}

/** One kind of channel. */
export interface Sender {
  /** The waits before the second attempt, the third, and so on. */
  gaps: readonly number[];
  /** The service's limits, the longest span first. */
  rates: readonly Rate[];
  /** Throws `Undelivered`, or the connection's error. */
  send(attempt: Attempt): Promise<void>;
}

/** For messages that people read: often at first, and for about a day. */
export const PERSON_GAPS = [
  10_000,
  ...[1, 5, 10, 15, 15, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 4, 8, 8].map((hours) => hours * HOUR),
];
