import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { common } from '../i18n/common';
import { EmptyState } from './EmptyState';
import { Spinner } from './Spinner';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data, or else its spinner or its error. A failed refresh leaves the data on screen. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Spinner />;
  return (
    <EmptyState title={query.error.message}>
      <Button variant="outlined" onClick={() => void query.refetch()}>
        {common.retry}
      </Button>
    </EmptyState>
  );
}
