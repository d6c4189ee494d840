import type { OrderStatus } from '@app/contract';

/** A customer may cancel a pending order, which should stop once someone is working on it. */
export function statusOnAssignment(status: OrderStatus, assignees: number[] = []): { status?: OrderStatus } {
  return status === 'pending' && assignees.length > 0 ? { status: 'processing' } : {};
}
