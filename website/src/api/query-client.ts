import { QueryClient } from '@tanstack/react-query';
import { statusOf } from './api-error';

/** For the public content that arrives with a page: it is not asked for again straight away. */
export const CONTENT = { query: { staleTime: 60_000 } };

function worthRetrying(failures: number, error: Error): boolean {
  const status = statusOf(error);
  return !import.meta.env.SSR && failures < 2 && (status === 0 || status > 500);
}

export function createQueryClient(): QueryClient {
  // By default an offline call waits in silence. Failing lets the page say what is wrong.
  const networkMode = 'always';
  return new QueryClient({
    defaultOptions: { queries: { retry: worthRetrying, networkMode }, mutations: { networkMode } },
  });
}
