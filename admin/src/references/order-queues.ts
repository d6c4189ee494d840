import { useGetList, type UseGetListHookValue } from 'react-admin';
import type { OrderDto } from '../api/generated';
import { defineText } from '../i18n/text';
import { LIVE } from '../lib/live';
import { listPath } from '../lib/paths';
import { session } from '../providers/session';
import { ORDERS } from './order-paths';

const text = defineText({
  open: ['未结', 'Open'],
  mine: ['我负责的', 'Mine'],
  unassigned: ['待指派', 'Unassigned'],
  needsReply: ['待回复', 'To answer'],
  urgent: ['紧急', 'Urgent'],
  overdue: ['已超时', 'Overdue'],
  waiting: ['等待客户', 'Waiting'],
});

const PREVIEW_ROWS = 5;

export interface Queue {
  label: string;
  filter: Record<string, string | number | boolean>;
  /** Anything in it needs attention. */
  alarming?: boolean;
}

export function myQueue(): Queue {
  return { label: text.mine, filter: { is_closed: false, server: session().user.id } };
}

/** The standing questions of a service desk: the list's tabs and the dashboard's tiles. */
export function orderQueues(): Queue[] {
  return [
    { label: text.open, filter: { is_closed: false } },
    myQueue(),
    { label: text.unassigned, filter: { is_closed: false, unassigned: true } },
    // A customer may also write after the order is closed.
    { label: text.needsReply, filter: { needs_reply: true }, alarming: true },
    { label: text.urgent, filter: { is_closed: false, priority: 'high' } },
    { label: text.overdue, filter: { is_closed: false, is_overdue: true }, alarming: true },
    { label: text.waiting, filter: { is_closed: false, waiting_on_customer: true } },
  ];
}

export function queuePath({ filter }: Queue, q?: string): string {
  return listPath(ORDERS, { ...filter, q }, { sort: 'due_at', order: 'ASC' });
}

/** A queue's size and the orders that fall due first. */
export function useQueue({ filter }: Queue, enabled = true): UseGetListHookValue<OrderDto> {
  return useGetList<OrderDto>(
    ORDERS,
    { filter, sort: { field: 'due_at', order: 'ASC' }, pagination: { page: 1, perPage: PREVIEW_ROWS } },
    { ...LIVE, enabled },
  );
}
