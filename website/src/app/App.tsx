import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PageContext } from '../lib/page-context';
import { ErrorBoundary } from './ErrorBoundary';
import { SiteLayout } from './SiteLayout';
import { SiteRoutes } from './SiteRoutes';

interface Props {
  queries: QueryClient;
  context: PageContext;
  failure?: number;
}

/**
 * There is no Suspense boundary around the pages, on purpose: the server then waits for a page's data, and the
 * browser shows the old page until the new one is whole.
 */
export function App({ queries, context, failure }: Props): ReactElement {
  return (
    <PageContext value={context}>
      <QueryClientProvider client={queries}>
        <SiteLayout>
          <ErrorBoundary failure={failure}>
            <SiteRoutes />
          </ErrorBoundary>
        </SiteLayout>
      </QueryClientProvider>
    </PageContext>
  );
}
