import { CssBaseline } from '@mui/material';
import type { ReactElement } from 'react';
import { Authenticated } from 'react-admin';
import { Spinner } from '../components/Spinner';
import type { PageDescription } from '../lib/area';
import { can } from '../providers/session';
import { ExpiredLoginDialog } from './ExpiredLoginDialog';
import { AccessDeniedPage } from './problem-pages';

export function GuardedPage({ page }: { page: PageDescription }): ReactElement {
  return can(page.access) ? <page.component /> : <AccessDeniedPage />;
}

/** react-admin checks no login on a route outside the layout. */
export function BarePage({ page }: { page: PageDescription }): ReactElement {
  return (
    <Authenticated loading={<Spinner />}>
      <CssBaseline />
      <GuardedPage page={page} />
      <ExpiredLoginDialog />
    </Authenticated>
  );
}
