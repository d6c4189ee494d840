import { createStore } from './store';

export interface ToastMessage {
  id: number;
  text: string;
  variant: 'default' | 'destructive';
}

const latest = createStore<ToastMessage | null>(null);

/** Shows a short message in place of the one before. */
export function toast(text: string, variant: ToastMessage['variant'] = 'default'): void {
  latest.set({ id: (latest.get()?.id ?? 0) + 1, text, variant });
}

export const useLatestToast = latest.useValue;
