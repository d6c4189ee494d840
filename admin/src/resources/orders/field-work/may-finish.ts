import type { OrderDto } from '../../../api/generated';
import { can } from '../../../providers/session';

export function mayFinish(order: OrderDto): boolean {
  return (
    !order.is_closed &&
    can('aftersales.change_order') &&
    can('aftersales.add_report') &&
    can('aftersales.add_service_log')
  );
}
