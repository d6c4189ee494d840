import { clip } from '@app/contract';
import { Alert, Link } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { createOrder, type CreateOrderDto, type OrderDto } from '../../../api/generated';
import { CreatePage } from '../../../forms/CreatePage';
import { orderPath, ORDERS } from '../../../references/order-paths';
import { statusOnAssignment } from '../status-on-assignment';
import { text } from '../text';
import { OrderForm } from './OrderForm';

/** A second call about one fault should not become a second order. */
function OpenOrders(): ReactNode {
  const customer = useWatch<CreateOrderDto, 'customer_id'>({ name: 'customer_id' });
  const { data } = useGetList<OrderDto>(
    ORDERS,
    { filter: { customer, is_closed: false }, pagination: { page: 1, perPage: 3 } },
    { enabled: !!customer },
  );
  if (!customer || !data?.length) return null;
  return (
    <Alert severity="info" sx={{ mb: 2.5 }}>
      {text.alreadyOpen}
      {data.map(({ id, order_number, details }) => (
        <Link
          key={id}
          component={RouterLink}
          to={orderPath(id)}
          target="_blank"
          underline="always"
          sx={{ display: 'block' }}
        >
          {order_number} {clip(details, 40)}
        </Link>
      ))}
    </Alert>
  );
}

export default function OrderCreate(): ReactElement {
  return (
    <CreatePage<CreateOrderDto>
      title={text.create}
      defaultValues={{ priority: 'medium', category: 'other', served_by_ids: [] }}
      save={(order) => createOrder({ ...order, ...statusOnAssignment('pending', order.served_by_ids) })}
    >
      <OrderForm>
        <OpenOrders />
      </OrderForm>
    </CreatePage>
  );
}
