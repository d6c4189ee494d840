import { useState, type ReactElement, type ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { common } from '../i18n/common';
import { ApiForm } from './ApiForm';
import { FormFooter, PAGE_FORM } from './FormFooter';
import { useRevisedSave, type Revisable } from './use-revised-save';

interface EditFormProps<Row> extends Revisable<Row> {
  onSaved?: () => void;
  /** Beside the save button. */
  buttons?: ReactNode;
  children: ReactNode;
}

/** A page's form for one record or for a settings object. A refresh behind it never touches the typing. */
export function EditForm<Row extends FieldValues>({
  onSaved,
  buttons,
  children,
  ...revisable
}: EditFormProps<Row>): ReactElement {
  const [initial] = useState(revisable.record);
  const save = useRevisedSave(revisable);
  return (
    <ApiForm<Row>
      defaultValues={initial as DefaultValues<Row>}
      onSubmit={(...sent) => save(...sent).then(onSaved)}
      done={common.saved}
      style={PAGE_FORM}
      guard
    >
      {children}
      <FormFooter>{buttons}</FormFooter>
    </ApiForm>
  );
}
