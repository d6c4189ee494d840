import { useEffect } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { draftPrefix } from '../providers/session';

/** Keeps a form's values over a reload, apart for each member of staff. Returns the way to forget them. */
export function useDraft<Values extends FieldValues>(
  name: string | undefined,
  form: UseFormReturn<Values>,
): () => void {
  const key = name && draftPrefix() + name;

  useEffect(() => {
    if (!key) return;
    const kept = localStorage.getItem(key);
    if (kept) form.reset(JSON.parse(kept) as Values, { keepDefaultValues: true });
    return form.subscribe({
      formState: { values: true },
      callback: ({ values, name: field }) => field && localStorage.setItem(key, JSON.stringify(values)),
    });
  }, [key, form]);

  return () => key && localStorage.removeItem(key);
}
