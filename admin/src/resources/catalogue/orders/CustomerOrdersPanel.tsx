import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useListProductOrders } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { NewButton } from '../../../components/record-buttons';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { common } from '../../../i18n/common';
import { listPath } from '../../../lib/paths';
import { can } from '../../../providers/session';
import { orderCard } from './order-card';
import { text } from './text';

const SHOWN = 5;

export default function CustomerOrdersPanel({ customerId: customer }: { customerId: number }): ReactElement {
  // One more than is shown, to know whether there are more.
  const query = useListProductOrders({ customer: [customer], range: JSON.stringify([0, SHOWN]) });
  const actions = (
    <>
      {(query.data?.length ?? 0) > SHOWN && (
        <Button size="small" component={Link} to={listPath('product-orders', { customer })}>
          {common.viewAll}
        </Button>
      )}
      <NewButton resource="product-orders" record={{ customer }} small />
    </>
  );
  return (
    <Section title={text.orders} actions={actions} flush>
      <Loaded query={query}>
        {(orders) =>
          orders.length > 0 ? (
            orders
              .slice(0, SHOWN)
              .map((order) => (
                <RowCard
                  key={order.id}
                  {...orderCard(order)}
                  to={can('products.change_order') ? `/product-orders/${order.id}` : undefined}
                />
              ))
          ) : (
            <EmptyState title={text.none} />
          )
        }
      </Loaded>
    </Section>
  );
}
