import type { ReactElement } from 'react';
import type { CustomerDto } from '../../api/generated';
import { EditPage } from '../../forms/EditPage';
import { customerName } from '../../lib/names';
import { CustomerForm } from './CustomerForm';
import { text } from './text';

export default function CustomerEdit(): ReactElement {
  return (
    <EditPage<CustomerDto> title={customerName} deleteConsequence={text.deleteConsequence}>
      <CustomerForm codeHint={text.codeOnEdit} />
    </EditPage>
  );
}
