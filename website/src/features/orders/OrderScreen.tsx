import { fillIn } from '@app/contract';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { statusOf } from '../../api/api-error';
import type { TrackedOrderDto } from '../../api/generated';
import { EmptyState } from '../../components/EmptyState';
import { Heading } from '../../components/portal/Heading';
import { QueryState } from '../../components/QueryState';
import { useMessages } from '../../i18n/use-messages';
import type { OrderCalls } from './order-calls';
import { OrderBadges } from './OrderBadges';
import { OrderDetail } from './OrderDetail';

interface Props extends Pick<ComponentProps<typeof Heading>, 'back'> {
  query: UseQueryResult<TrackedOrderDto, unknown>;
  calls: OrderCalls;
  missingText: string;
  /** Shown above the order. */
  children?: ReactNode;
}

/** An order's page, in the portal or behind its private link. */
export function OrderScreen({ query, calls, back, missingText, children }: Props): ReactElement {
  const t = useMessages('portal');
  const { data, error } = query;
  return (
    <>
      <Heading
        title={data ? fillIn(t.order.numbered, { number: data.order_number }) : t.order.title}
        back={back}
      >
        {data && <OrderBadges order={data} />}
      </Heading>
      {statusOf(error) === 404 ? (
        <EmptyState icon={SearchX} text={missingText} />
      ) : (
        <QueryState query={query}>
          {(order) => (
            <>
              {children}
              <OrderDetail key={order.id} order={order} calls={calls} />
            </>
          )}
        </QueryState>
      )}
    </>
  );
}
