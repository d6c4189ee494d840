import type { ReactElement } from 'react';
import { updateProductFile, type ProductFileDto, type UpdateProductFileDto } from '../../../api/generated';
import { EditPage } from '../../../forms/EditPage';
import { FileForm } from './FileForm';
import { text } from './text';
import { useUpload } from '../../../hooks/use-upload';

/** The generated call leaves out null and empty lists. A form clears a field by sending it empty. */
function asForm(changes: object): UpdateProductFileDto {
  const spelled = (value: unknown): unknown =>
    Array.isArray(value) && value.length === 0 ? [''] : (value ?? '');
  return Object.fromEntries(Object.entries(changes).map(([field, value]) => [field, spelled(value)]));
}

export default function FileEdit(): ReactElement {
  const { share, send } = useUpload();
  return (
    <EditPage<ProductFileDto>
      title={({ name }) => name}
      save={(id, changes) => send((options) => updateProductFile(id, asForm(changes), options))}
      deleteConsequence={text.deleteConsequence}
    >
      {(file) => <FileForm stored={file} share={share} />}
    </EditPage>
  );
}
