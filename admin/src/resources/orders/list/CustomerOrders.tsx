import { clip } from '@app/contract';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import type { OrderDto } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { NewButton } from '../../../components/record-buttons';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import type { SlotProps } from '../../../lib/area';
import { listPath } from '../../../lib/paths';
import { orderPath, ORDERS } from '../../../references/order-paths';
import { summaryOf } from '../../../references/order-summary';
import { text } from '../text';
import { listText } from './text';

const SHOWN = 5;

export default function CustomerOrders({ customerId }: SlotProps['customerPanels']): ReactElement {
  const filter = { customer: customerId };
  const orders = useGetList<OrderDto>(ORDERS, {
    filter,
    sort: { field: 'created_at', order: 'DESC' },
    pagination: { page: 1, perPage: SHOWN },
  });
  const count = orders.total ?? 0;
  const actions = (
    <>
      {count > SHOWN && (
        <Button size="small" component={Link} to={listPath(ORDERS, filter)}>
          {listText.viewAll({ count })}
        </Button>
      )}
      <NewButton resource={ORDERS} label={text.create} record={{ customer_id: customerId }} small />
    </>
  );

  return (
    <Section title={text.orders} actions={actions} flush>
      <Loaded query={orders}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title={listText.noneForCustomer} />
          ) : (
            rows.map((order) => (
              <RowCard
                key={order.id}
                {...summaryOf(order)}
                title={clip(order.details, 60)}
                body={undefined}
                to={orderPath(order.id)}
              />
            ))
          )
        }
      </Loaded>
    </Section>
  );
}
