import type { ReactElement } from 'react';
import type { CreateCustomerDto } from '../../api/generated';
import { CreatePage } from '../../forms/CreatePage';
import { CustomerForm } from './CustomerForm';
import { text } from './text';

export default function CustomerCreate(): ReactElement {
  return (
    <CreatePage<CreateCustomerDto> title={text.create} defaultValues={{ is_active: true }}>
      <CustomerForm codeHint={text.codeOnCreate} />
    </CreatePage>
  );
}
