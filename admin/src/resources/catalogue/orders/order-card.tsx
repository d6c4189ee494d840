import type { ProductOrderDto } from '../../../api/generated';
import type { RowSummary } from '../../../components/RowCard';
import { StatusChip } from '../../../components/StatusChip';
import { Time } from '../../../components/Time';
import { text } from './text';
import { dotted } from '../../../lib/names';

export function softwareOf(order: ProductOrderDto): string {
  return `${order.software_name} ${order.software_version}`;
}

export function orderCard(order: ProductOrderDto): RowSummary {
  return {
    title: softwareOf(order),
    badge: <StatusChip label={text.seats({ n: order.quantity })} />,
    footer: (
      <>
        <Time value={order.created_at} as="date" />
        <span>{dotted(order.reference, order.remark)}</span>
      </>
    ),
  };
}
