import type { ReactElement } from 'react';
import { AutocompleteInput, type AutocompleteInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useListProductNames, useListSoftwareNames } from '../api/generated';
import { defineText } from '../i18n/text';

const text = defineText({ software: ['软件', 'Software'], product: ['产品', 'Product'] });

interface Named {
  id: number;
  name: string;
  version?: string;
}

type InputProps = AutocompleteInputProps<Named, boolean> & { source: string };

function nameOf({ name, version }: Named): string {
  return version ? `${name} ${version}` : name;
}

function NameInput({ choices, ...input }: InputProps): ReactElement {
  return <AutocompleteInput choices={choices ?? []} optionText={nameOf} translateChoice={false} {...input} />;
}

/** Picks a software's id. One that is inactive is offered only while chosen, or with `inactiveToo`, as in a filter. */
export function SoftwareInput({
  inactiveToo,
  ...input
}: InputProps & { inactiveToo?: boolean }): ReactElement {
  const { data, isPending } = useListSoftwareNames();
  const chosen: unknown = useWatch({ name: input.source });
  const choices = data?.filter(({ id, is_active }) => is_active || inactiveToo || id === chosen);
  return <NameInput label={text.software} choices={choices} isPending={isPending} {...input} />;
}

/** Picks a product's id, or with `multiple` several. Unpublished ones too: old models are still in service. */
export function ProductInput(input: InputProps): ReactElement {
  const { data, isPending } = useListProductNames();
  return <NameInput label={text.product} choices={data} isPending={isPending} {...input} />;
}
