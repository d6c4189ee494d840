import { useEffect } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { readStored, writeStored } from './stored';

/**
 * Keeps what is typed for as long as the tab lives: a phone short of memory reloads the page after using the camera,
 * and a WeChat login leaves it. Returns the function that discards the draft once it is sent.
 */
export function useDraft<Values extends FieldValues>(form: UseFormReturn<Values>, name: string): () => void {
  const key = `draft ${name}`;
  useEffect(() => {
    const draft = readStored<Values>('sessionStorage', key);
    if (draft) form.reset(draft, { keepDefaultValues: true });
    return form.subscribe({
      formState: { values: true },
      callback: ({ values, type }) => type === 'change' && writeStored('sessionStorage', key, values),
    });
  }, [form, key]);
  return () => writeStored('sessionStorage', key, null);
}
