import type { Enumeration } from '@app/contract';
import type { ReactElement } from 'react';
import { required, SelectInput, type SelectInputProps } from 'react-admin';
import { locale } from '../i18n/locale';

interface EnumInputProps extends Omit<SelectInputProps, 'choices'> {
  of: Enumeration;
  label: string;
  /** Offers an empty choice, as a filter does. */
  optional?: boolean;
}

export function EnumInput({ of, optional, ...input }: EnumInputProps): ReactElement {
  return (
    <SelectInput
      choices={of.choices(locale)}
      validate={optional ? undefined : required()}
      emptyText={optional ? '—' : undefined}
      translateChoice={false}
      margin="none"
      {...input}
    />
  );
}
