import { useState, type ReactElement } from 'react';
import { useDataProvider, type RaRecord } from 'react-admin';
import type { DefaultValues } from 'react-hook-form';
import { common } from '../i18n/common';
import { FormDialog, type FormDialogProps } from './FormDialog';
import { useRevisedSave } from './use-revised-save';

interface EditDialogProps<Row extends RaRecord> extends Omit<
  FormDialogProps<Row>,
  'onSubmit' | 'defaultValues' | 'draft'
> {
  resource: string;
  record: Row;
  /** Adds what follows from the changed fields. */
  complete?: (changes: Partial<Row>) => Partial<Row>;
}

/** Changes some of a record's fields without leaving the page. */
export function EditDialog<Row extends RaRecord>({
  resource,
  record,
  complete = (changes) => changes,
  ...dialog
}: EditDialogProps<Row>): ReactElement {
  const dataProvider = useDataProvider();
  const [initial] = useState(record);
  const { id } = initial;
  const save = useRevisedSave<Row>({
    record: initial,
    save: async (changes) =>
      (await dataProvider.update<Row>(resource, { id, data: complete(changes), previousData: initial })).data,
    reload: async () => (await dataProvider.getOne<Row>(resource, { id })).data,
  });
  return (
    <FormDialog<Row>
      done={common.saved}
      {...dialog}
      defaultValues={initial as DefaultValues<Row>}
      onSubmit={save}
    />
  );
}
