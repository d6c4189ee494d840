import type { ReactElement, ReactNode } from 'react';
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

/** A list's every row asks for the names, so they are not fetched again for each that appears. */
const SHARED = { query: { staleTime: 10_000 } };

function nameOf({ name, version }: Named): string {
  return version ? `${name} ${version}` : name;
}

function nameAmong(choices: Named[] | undefined, id: number | null | undefined): ReactNode {
  const found = choices?.find((choice) => choice.id === id);
  return found && nameOf(found);
}

function NameInput({ choices, ...input }: InputProps): ReactElement {
  return <AutocompleteInput choices={choices ?? []} optionText={nameOf} translateChoice={false} {...input} />;
}

/** Picks a software's id. One that is inactive is offered only while chosen, or with `inactiveToo`, as in a filter. */
export function SoftwareInput({
  inactiveToo,
  ...input
}: InputProps & { inactiveToo?: boolean }): ReactElement {
  const { data, isPending } = useListSoftwareNames(undefined, SHARED);
  const chosen: unknown = useWatch({ name: input.source });
  const choices = data?.filter(({ id, is_active }) => is_active || inactiveToo || id === chosen);
  return <NameInput label={text.software} choices={choices} isPending={isPending} {...input} />;
}

/** Picks a product's id, or with `multiple` several. Unpublished ones too: old models are still in service. */
export function ProductInput(input: InputProps): ReactElement {
  const { data, isPending } = useListProductNames(undefined, SHARED);
  return <NameInput label={text.product} choices={data} isPending={isPending} {...input} />;
}

export function SoftwareField({ id }: { id: number | null | undefined }): ReactNode {
  return nameAmong(useListSoftwareNames(undefined, SHARED).data, id);
}

export function ProductField({ id }: { id: number | null | undefined }): ReactNode {
  return nameAmong(useListProductNames(undefined, SHARED).data, id);
}
