import { keepPreviousData, useInfiniteQuery, useQueryClient } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import {
  getGetMyOrderQueryOptions,
  getListMyOrdersQueryKey,
  listMyOrders,
  type CustomerOrderDto,
  type ListMyOrdersParams,
} from '../../api/generated';
import { Button } from '../../components/Button';
import { EmptyState } from '../../components/EmptyState';
import { Time } from '../../components/portal/Time';
import { QueryState } from '../../components/QueryState';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';
import { OrderBadges } from './OrderBadges';

const PAGE = 20;

function OrderRow({ order }: { order: CustomerOrderDto }): ReactElement {
  const t = useMessages('portal');
  const client = useQueryClient();
  const { device, visit_at } = order;
  return (
    <Link
      to={portalPaths.order(order.id)}
      onPointerDown={() => void client.prefetchQuery(getGetMyOrderQueryOptions(order.id))}
      className="card grid grid-cols-1 gap-2 p-4 transition-colors hover:border-edge md:px-6 md:py-5"
    >
      <span className="flex flex-wrap items-center justify-between gap-2">
        <span className="font-semibold tabular-nums">{order.order_number}</span>
        <OrderBadges order={order} />
      </span>
      <span className="line-clamp-2">{order.details}</span>
      <span className="flex flex-wrap gap-x-4 text-sm text-muted">
        <Time at={order.created_at} />
        {device?.product_name && <span>{device.product_name}</span>}
        {device && <span className="min-w-0">{device.serial_number}</span>}
      </span>
      <span className="flex flex-wrap gap-x-4 text-sm font-semibold text-accent-ink empty:hidden">
        {!order.is_closed && order.waiting_on_customer && <span>{t.orders.awaitingYou}</span>}
        {!order.is_closed && visit_at && (
          <span>
            {t.order.visit} <Time at={visit_at} />
          </span>
        )}
        {order.status === 'completed' && order.rating === null && <span>{t.orders.toRate}</span>}
      </span>
    </Link>
  );
}

export function OrderList({
  filter,
  emptyText,
}: {
  filter: ListMyOrdersParams;
  emptyText: string;
}): ReactElement {
  const t = useMessages('portal');
  const query = useInfiniteQuery({
    queryKey: getListMyOrdersQueryKey(filter),
    queryFn: ({ pageParam: first, signal }) =>
      listMyOrders({ ...filter, range: JSON.stringify([first, first + PAGE - 1]) }, { signal }),
    initialPageParam: 0,
    getNextPageParam: (page, _, first) => (page.length === PAGE ? first + PAGE : undefined),
    // An order made between two pages pushes one of the first into the second.
    select: ({ pages }) => [...new Map(pages.flat().map((order) => [order.id, order])).values()],
    placeholderData: keepPreviousData,
  });
  return (
    <QueryState query={query}>
      {(orders) =>
        orders.length === 0 ? (
          <EmptyState icon={ClipboardList} text={emptyText} />
        ) : (
          <>
            <ul className="grid grid-cols-1 gap-3">
              {orders.map((order) => (
                <li key={order.id}>
                  <OrderRow order={order} />
                </li>
              ))}
            </ul>
            {query.hasNextPage && (
              <Button
                variant="outline"
                className="mt-4 w-full"
                busy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t.orders.more}
              </Button>
            )}
          </>
        )
      }
    </QueryState>
  );
}
