import type { ReactElement } from 'react';
import { SelectInput } from 'react-admin';
import { common } from '../i18n/common';

interface FlagInputProps {
  source: string;
  label: string;
  yes?: string;
  no?: string;
}

/** A filter that is true, false or not set. */
export function FlagInput({ source, label, yes = common.yes, no = common.no }: FlagInputProps): ReactElement {
  return (
    <SelectInput
      source={source}
      label={label}
      choices={[
        { id: true, name: yes },
        { id: false, name: no },
      ]}
      emptyText="—"
      translateChoice={false}
    />
  );
}

/** The filter of a list whose records can be deactivated. */
export function ActiveInput(): ReactElement {
  return <FlagInput source="is_active" label={common.status} yes={common.active} no={common.inactive} />;
}
