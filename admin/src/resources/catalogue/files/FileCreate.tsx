import type { ReactElement } from 'react';
import { createProductFile, type CreateProductFileDto } from '../../../api/generated';
import { CreatePage } from '../../../forms/CreatePage';
import { FileForm } from './FileForm';
import { text } from './text';
import { useUpload } from '../../../hooks/use-upload';

export default function FileCreate(): ReactElement {
  const { share, send } = useUpload();
  return (
    <CreatePage<CreateProductFileDto>
      title={text.create}
      defaultValues={{ is_active: true, customers_only: false, products: [] }}
      save={(values) => send((options) => createProductFile(values, options))}
    >
      <FileForm share={share} />
    </CreatePage>
  );
}
