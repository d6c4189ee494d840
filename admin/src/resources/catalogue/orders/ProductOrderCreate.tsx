import type { ReactElement } from 'react';
import { CreatePage } from '../../../forms/CreatePage';
import { ProductOrderForm } from './ProductOrderForm';
import { text } from './text';

export default function ProductOrderCreate(): ReactElement {
  return (
    <CreatePage title={text.create} defaultValues={{ quantity: 1 }}>
      <ProductOrderForm />
    </CreatePage>
  );
}
