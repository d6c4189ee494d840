import type { OrderStatus } from '@app/contract';
import type { ReactElement } from 'react';
import type { CustomerOrderDto } from '../../api/generated';
import { Badge, type Tone } from '../../components/portal/Badge';
import { useMessages } from '../../i18n/use-messages';

const TONES: Record<OrderStatus, Tone> = {
  pending: 'warn',
  processing: 'info',
  completed: 'good',
  cancelled: 'plain',
  rejected: 'bad',
};

export function OrderBadges({
  order,
}: {
  order: Pick<CustomerOrderDto, 'status' | 'status_display' | 'is_urgent'>;
}): ReactElement {
  const t = useMessages('portal');
  return (
    <span className="flex gap-1.5">
      {order.is_urgent && <Badge tone="bad">{t.order.urgent}</Badge>}
      <Badge tone={TONES[order.status]}>{order.status_display}</Badge>
    </span>
  );
}
