import type { ReactElement } from 'react';
import { AutocompleteInput, type AutocompleteInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useListUserNames, type UserNameDto } from '../api/generated';

type StaffInputProps = AutocompleteInputProps<UserNameDto, boolean> & {
  source: string;
  label: string;
  /** Offers only those who can work on an order. */
  assignable?: boolean;
};

/** Picks one member of staff, or with `multiple` several. Those who have left are offered only while chosen. */
export function StaffInput({ assignable, ...input }: StaffInputProps): ReactElement {
  const { data = [], isPending } = useListUserNames();
  const chosen = [useWatch({ name: input.source }) as unknown].flat();
  const choices = data.filter(
    ({ id, is_active, works_on_orders }) =>
      chosen.includes(id) || (is_active && (works_on_orders || !assignable)),
  );
  return <AutocompleteInput choices={choices} isPending={isPending} translateChoice={false} {...input} />;
}
