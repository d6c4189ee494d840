import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { businessTime } from '../lib/time';

type TimeInputProps = Omit<TextInputProps, 'type' | 'format' | 'parse'> & { label: string };

/** A day, as `2026-03-01` or null. */
export function DayInput(input: TimeInputProps): ReactElement {
  return (
    <TextInput
      type="date"
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2199-12-31' } }}
      {...input}
    />
  );
}

/** An instant or null, typed in the business's zone. react-admin's own input uses the browser's. */
export function InstantInput(input: TimeInputProps): ReactElement {
  return (
    <TextInput
      type="datetime-local"
      format={(iso?: string | null) => (iso ? businessTime(iso).toFormat("yyyy-MM-dd'T'HH:mm") : '')}
      parse={(typed: string) => (typed ? businessTime(typed).toUTC().toISO() : null)}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2199-12-31T23:59' } }}
      {...input}
    />
  );
}
