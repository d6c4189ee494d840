import { ORDER_STATUS, type OrderStatus } from '@app/contract';
import { AppError } from '../../../common/errors';
import type { Order } from './order.entity';

/** Where an order can go from each status. A closed one can only be reopened. */
export const NEXT_STATUSES: Record<OrderStatus, readonly OrderStatus[]> = {
  pending: ['processing', 'completed', 'cancelled', 'rejected'],
  processing: ['pending', 'completed', 'cancelled', 'rejected'],
  completed: ['processing'],
  cancelled: ['processing'],
  rejected: ['processing'],
};

const CLOSED_STATUSES: readonly OrderStatus[] = ['completed', 'cancelled', 'rejected'];

export function isClosed(status: OrderStatus): boolean {
  return CLOSED_STATUSES.includes(status);
}

export function assertTransition(from: OrderStatus, to: OrderStatus): void {
  if (from === to || NEXT_STATUSES[from].includes(to)) return;
  throw new AppError('order.invalid_transition', {
    values: { from: ORDER_STATUS.labels[from], to: ORDER_STATUS.labels[to] },
  });
}

type Waits = Pick<Order, 'waiting_on_customer' | 'unanswered_at'>;

/** A closed order waits for nobody, and closing it is the answer to whatever the customer had asked. */
export function waitsAfter(from: OrderStatus, next: Waits & Pick<Order, 'status'>): Waits {
  const closed = isClosed(next.status);
  return {
    waiting_on_customer: next.waiting_on_customer && !closed,
    unanswered_at: closed && from !== next.status ? null : next.unanswered_at,
  };
}
