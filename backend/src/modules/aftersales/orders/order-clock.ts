import type { Schedule } from '../../calendar';
import { isClosed } from './order-status';
import type { CLOCK_COLUMNS, Order } from './order.entity';

export type ClockColumns = Pick<Order, (typeof CLOCK_COLUMNS)[number]>;
export type Timed = ClockColumns & Pick<Order, 'created_at' | 'priority' | 'status' | 'waiting_on_customer'>;
type DueTimes = Pick<Order, 'due_at' | 'response_due_at' | 'resolution_due_at'>;

/** The working time that has counted against the order up to a moment. */
function elapsed(order: Timed, until: Date, { time }: Schedule): number {
  const end = order.paused_at && order.paused_at < until ? order.paused_at : until;
  return Math.max(0, time.secondsBetween(order.created_at, end) - order.paused_seconds);
}

/** The deadlines of an order. Those that are behind it, by a response or by closing, no longer move. */
export function dueTimes(order: Timed, { time, targets }: Schedule): DueTimes {
  if (isClosed(order.status)) {
    return {
      due_at: null,
      response_due_at: order.response_due_at,
      resolution_due_at: order.resolution_due_at,
    };
  }
  const after = (hours: number): Date =>
    time.add(order.created_at, Math.round(hours * 3600) + order.paused_seconds);
  const { response_hours, resolution_hours } = targets[order.priority];
  const resolution_due_at = after(resolution_hours);
  if (order.responded_at)
    return { due_at: resolution_due_at, response_due_at: order.response_due_at, resolution_due_at };
  const response_due_at = after(Math.min(response_hours, resolution_hours));
  return { due_at: response_due_at, response_due_at, resolution_due_at };
}

/** For a new order. One that is entered as already closed has no deadlines, and counts in no time figure. */
export function startClock(order: Timed, schedule: Schedule): Partial<ClockColumns> {
  const stopped = order.waiting_on_customer || isClosed(order.status);
  return { paused_at: stopped ? order.created_at : null, ...dueTimes(order, schedule) };
}

/** For a change of status, priority or `waiting_on_customer`. The clock stands while an order waits or is closed. */
export function runClock(before: Timed, after: Timed, now: Date, schedule: Schedule): Partial<ClockColumns> {
  const stopped = after.waiting_on_customer || isClosed(after.status);
  const pause = stopped
    ? { paused_at: before.paused_at ?? now }
    : {
        paused_at: null,
        paused_seconds: before.paused_seconds + schedule.time.secondsBetween(before.paused_at ?? now, now),
      };
  const order = { ...after, ...pause };
  if (isClosed(before.status) && before.status === after.status) return pause;
  if (after.status !== 'completed')
    return { ...pause, ...dueTimes(order, schedule), resolution_seconds: null, on_time: null };
  const resolution_seconds = elapsed(order, now, schedule);
  const on_time = resolution_seconds <= schedule.targets[order.priority].resolution_hours * 3600;
  // The deadlines are settled under the priority that the order closes with.
  return {
    ...pause,
    ...dueTimes({ ...order, status: 'processing' }, schedule),
    due_at: null,
    resolution_seconds,
    on_time,
  };
}

/** For a reply or a logged contact. Nothing changes unless it is the earliest. */
export function respond(order: Timed, at: Date, schedule: Schedule): Partial<ClockColumns> {
  const responded_at = at < order.created_at ? order.created_at : at;
  if (order.responded_at && order.responded_at <= responded_at) return {};
  return {
    responded_at,
    response_seconds: elapsed(order, responded_at, schedule),
    ...dueTimes({ ...order, responded_at }, schedule),
  };
}
