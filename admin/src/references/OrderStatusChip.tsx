import { ORDER_STATUS, type OrderStatus } from '@app/contract';
import type { ReactElement } from 'react';
import { EnumField } from '../components/EnumField';

const TONES = { pending: 'warning', processing: 'info', completed: 'success' } as const;

export function OrderStatusChip({ status }: { status: OrderStatus }): ReactElement {
  return <EnumField of={ORDER_STATUS} value={status} tones={TONES} />;
}
