import { PRIORITY } from '@app/contract';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { OrderDto } from '../api/generated';
import { EnumField } from '../components/EnumField';
import { RowCard, type RowSummary } from '../components/RowCard';
import { StatusChip } from '../components/StatusChip';
import { defineText } from '../i18n/text';
import { joinNames, staffName } from '../lib/names';
import { businessTime, formatDateTime } from '../lib/time';
import { orderPath } from './order-paths';
import { OrderStatusChip } from './OrderStatusChip';

const text = defineText({
  urgent: ['紧急', 'Urgent'],
  unassigned: ['未指派', 'Unassigned'],
  waiting: ['等待客户', 'Waiting'],
  needsReply: ['客户留言待回复', 'Needs an answer'],
  overdue: ['超时 {span}', '{span} overdue'],
  respond: ['{span}内须响应', 'Respond within {span}'],
  resolve: ['{span}后到期', 'Due in {span}'],
});

export function requesterOf(order: OrderDto): string {
  return order.company_name || order.contact_name;
}

export function assigneesOf(order: OrderDto): string {
  return joinNames(order.served_by.map(staffName)) || text.unassigned;
}

export function Priority({ order }: { order: OrderDto }): ReactElement {
  return (
    <EnumField
      of={PRIORITY}
      value={order.priority}
      tones={order.priority === 'high' ? { high: 'danger' } : undefined}
    />
  );
}

export function UrgentChip({ order }: { order: OrderDto }): ReactNode {
  return order.priority === 'high' && !order.is_closed && <StatusChip label={text.urgent} tone="danger" />;
}

export function NeedsReplyChip({ order }: { order: OrderDto }): ReactNode {
  return order.needs_reply && <StatusChip label={text.needsReply} tone="warning" />;
}

/** How far a moment is from now, either way, in its largest whole unit. */
function spanTo(iso: string): string {
  const span = businessTime().diff(businessTime(iso), ['days', 'hours', 'minutes']).mapUnits(Math.abs);
  const unit = (['days', 'hours'] as const).find((candidate) => span.get(candidate) >= 1) ?? 'minutes';
  return span
    .shiftTo(unit)
    .mapUnits((amount) => Math.max(1, Math.floor(amount)))
    .toHuman();
}

/** Where an open order stands against its next deadline. */
export function Due({ order }: { order: OrderDto }): ReactNode {
  const { due_at, is_overdue, waiting_on_customer, responded_at } = order;
  if (waiting_on_customer && !is_overdue) return <StatusChip label={text.waiting} />;
  if (!due_at) return null;
  const wording = is_overdue ? text.overdue : responded_at ? text.resolve : text.respond;
  return (
    <Box
      component="span"
      title={formatDateTime(due_at)}
      sx={{ whiteSpace: 'nowrap', ...(is_overdue && { color: 'error.main', fontWeight: 600 }) }}
    >
      {wording({ span: spanTo(due_at) })}
    </Box>
  );
}

export function summaryOf(order: OrderDto): RowSummary {
  return {
    title: requesterOf(order),
    badge: (
      <>
        <UrgentChip order={order} />
        <OrderStatusChip status={order.status} />
      </>
    ),
    body: order.details,
    footer: (
      <>
        <span>{order.order_number}</span>
        <span>{assigneesOf(order)}</span>
        <Due order={order} />
        <NeedsReplyChip order={order} />
      </>
    ),
  };
}

export function OrderRows({ orders }: { orders: OrderDto[] }): ReactNode {
  return orders.map((order) => <RowCard key={order.id} {...summaryOf(order)} to={orderPath(order.id)} />);
}
