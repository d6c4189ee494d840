import type { ReactElement } from 'react';
import { CreatePage } from '../../../forms/CreatePage';
import { SoftwareForm } from './SoftwareForm';
import { text } from './text';

export default function SoftwareCreate(): ReactElement {
  return (
    <CreatePage title={text.create} defaultValues={{ is_active: true }}>
      <SoftwareForm />
    </CreatePage>
  );
}
