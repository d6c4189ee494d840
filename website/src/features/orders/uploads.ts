import { hashKey, useQueryClient } from '@tanstack/react-query';
import type { ApiError } from '../../api/api-error';
import { createStore } from '../../lib/store';
import type { OrderCalls } from './order-calls';

export interface Upload {
  id: number;
  order: string;
  file: File;
  /** From 0 to 1. */
  share: number;
  error?: ApiError;
  /** Stops it, and takes it off the list. */
  drop: () => void;
}

// Files go out after their order exists, one at a time, and outlive the page that chose them. So a slow video or a
// lost signal never costs the report itself.
const uploads = createStore<Upload[]>([]);
let queue = Promise.resolve();
let lastId = 0;

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function publish(next: Upload[]): void {
  if (next.some(({ error }) => !error)) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
  uploads.set(next);
}

function enqueue(calls: OrderCalls, file: File, refresh: () => Promise<void>): void {
  const id = ++lastId;
  const stop = new AbortController();
  const update = (change: Partial<Upload>): void =>
    publish(uploads.get().map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));
  const drop = (): void => {
    stop.abort();
    publish(uploads.get().filter((upload) => upload.id !== id));
  };
  publish([...uploads.get(), { id, order: hashKey(calls.queryKey), file, share: 0, drop }]);
  queue = queue.then(async () => {
    if (stop.signal.aborted) return;
    try {
      await calls.attach(file, { signal: stop.signal, onProgress: (share) => update({ share }) });
      void refresh().then(drop);
    } catch (error) {
      update({ error: error as ApiError });
      void refresh();
    }
  });
}

export function useAttach(): (calls: OrderCalls, files: File[]) => void {
  const client = useQueryClient();
  return (calls, files) =>
    files.forEach((file) =>
      enqueue(calls, file, () => client.invalidateQueries({ queryKey: calls.queryKey })),
    );
}

/** The order's files that are waiting, on their way, or have failed. */
export function useUploads({ queryKey }: OrderCalls): Upload[] {
  return uploads.useValue().filter(({ order }) => order === hashKey(queryKey));
}
