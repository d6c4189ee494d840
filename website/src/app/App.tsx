import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import type { i18n as I18n } from 'i18next';
import type { ReactElement } from 'react';
import { I18nextProvider } from 'react-i18next';
import { PageContext } from '../lib/page-context';
import { ErrorBoundary } from './ErrorBoundary';
import { SiteLayout } from './SiteLayout';
import { SiteRoutes } from './SiteRoutes';

interface Props {
  i18n: I18n;
  queries: QueryClient;
  context: PageContext;
  failure?: number;
}

/**
 * There is no Suspense boundary around the pages, on purpose: the server then waits for a page's data, and the
 * browser shows the old page until the new one is whole.
 */
export function App({ i18n, queries, context, failure }: Props): ReactElement {
  return (
    <PageContext value={context}>
      <I18nextProvider i18n={i18n}>
        <QueryClientProvider client={queries}>
          <SiteLayout>
            <ErrorBoundary failure={failure}>
              <SiteRoutes />
            </ErrorBoundary>
          </SiteLayout>
        </QueryClientProvider>
      </I18nextProvider>
    </PageContext>
  );
}
