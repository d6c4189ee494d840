import { useSyncExternalStore } from 'react';

export interface ToastMessage {
  id: number;
  text: string;
  variant: 'default' | 'destructive';
}

let current: ToastMessage | null = null;
const listeners = new Set<() => void>();

/** Shows a short message in place of the one before. */
export function toast(text: string, variant: ToastMessage['variant'] = 'default'): void {
  current = { id: (current?.id ?? 0) + 1, text, variant };
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLatestToast(): ToastMessage | null {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
}
