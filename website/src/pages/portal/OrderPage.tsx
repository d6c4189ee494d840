import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useGetMyOrder } from '../../api/generated';
import { OrderScreen } from '../../features/orders/OrderScreen';
import { customerCalls, LIVE } from '../../features/orders/order-calls';
import { useMessages } from '../../i18n/use-messages';
import { idIn } from '../../lib/paths';
import { portalPaths } from '../../lib/portal-paths';

export function OrderPage(): ReactElement {
  const t = useMessages('portal');
  const id = idIn(useParams().id) ?? 0;
  const query = useGetMyOrder(id, LIVE);
  return (
    <OrderScreen
      query={query}
      calls={customerCalls(id)}
      back={{ to: portalPaths.orders, label: t.orders.title }}
      missingText={t.order.missing}
    />
  );
}
