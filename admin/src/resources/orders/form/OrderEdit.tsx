import type { ReactElement } from 'react';
import type { OrderDto } from '../../../api/generated';
import { EditPage } from '../../../forms/EditPage';
import { text } from '../text';
import { OrderForm } from './OrderForm';

export default function OrderEdit(): ReactElement {
  return (
    <EditPage<OrderDto> title={(order) => order.order_number} deleteConsequence={text.deleteConsequence}>
      <OrderForm />
    </EditPage>
  );
}
