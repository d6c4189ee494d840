import type { ReactElement } from 'react';
import { AutocompleteInput, ReferenceInput, type AutocompleteInputProps } from 'react-admin';
import { common } from '../i18n/common';
import { customerName } from '../lib/names';
import { SmallPrint } from '../components/SmallPrint';

type Choice = Parameters<typeof customerName>[0];

function describe(customer: Choice): ReactElement {
  return (
    <span>
      {customerName(customer)}
      <SmallPrint>
        {customer.full_name} {customer.phone_number}
      </SmallPrint>
    </span>
  );
}

/** Picks a customer's id by name, pinyin or phone. */
export function CustomerInput({
  source,
  ...input
}: AutocompleteInputProps & { source: string }): ReactElement {
  return (
    <ReferenceInput source={source} reference="customers" perPage={20}>
      <AutocompleteInput
        label={common.customer}
        optionText={describe}
        inputText={customerName}
        matchSuggestion={() => true}
        {...input}
      />
    </ReferenceInput>
  );
}
