import { QueryClient } from '@tanstack/react-query';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { ApiError } from '../api/api-error';
import { request } from '../api/http';

export const dataProvider: DataProvider = simpleRestProvider('/api', async (url: string, options) => ({
  ...(await request(url, options)),
  body: '',
}));

/** Shared by react-admin and the generated hooks, so that one refresh reaches both. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (failures, error) =>
        failures < 2 && error instanceof ApiError && (error.status === 0 || error.status >= 500),
    },
    // With no signal a save fails at once and says so, rather than waiting unseen.
    mutations: { networkMode: 'always' },
  },
});
