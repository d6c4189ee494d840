import type { ReactElement } from 'react';
import type { ProductOrderDto } from '../../../api/generated';
import { EditPage } from '../../../forms/EditPage';
import { ProductOrderForm } from './ProductOrderForm';
import { text } from './text';

export default function ProductOrderEdit(): ReactElement {
  return (
    <EditPage<ProductOrderDto>
      title={(order) => `${order.customer_name} · ${order.software_name}`}
      deleteConsequence={text.deleteConsequence}
    >
      <ProductOrderForm />
    </EditPage>
  );
}
