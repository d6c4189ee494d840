import type { ReactElement } from 'react';
import { AutocompleteInput, type AutocompleteInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useListUserNames, type UserNameDto } from '../api/generated';

/** Picks one member of staff, or with `multiple` several. Those who have left are offered only while chosen. */
export function StaffInput(
  input: AutocompleteInputProps<UserNameDto, boolean> & { source: string; label: string },
): ReactElement {
  const { data, isPending } = useListUserNames();
  const chosen = [useWatch({ name: input.source }) as unknown].flat();
  const choices = data?.filter(({ id, is_active }) => is_active || chosen.includes(id)) ?? [];
  return <AutocompleteInput choices={choices} isPending={isPending} translateChoice={false} {...input} />;
}
