import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../components/EmptyState';
import { Page } from '../components/Page';
import { common } from '../i18n/common';
import { text } from './text';

function DeadEnd({ title, hint }: { title: string; hint: string }): ReactElement {
  return (
    <Page title={title}>
      <EmptyState title={hint}>
        <Button component={Link} to="/" variant="outlined">
          {common.dashboard}
        </Button>
      </EmptyState>
    </Page>
  );
}

export function NotFoundPage(): ReactElement {
  return <DeadEnd title={text.notFound} hint={text.notFoundHint} />;
}

export function AccessDeniedPage(): ReactElement {
  return <DeadEnd title={text.denied} hint={text.deniedHint} />;
}

export function CrashPage({ error }: { error: Error }): ReactElement {
  return (
    <EmptyState title={text.crashed} hint={error.message}>
      <Button variant="outlined" onClick={() => location.reload()}>
        {text.reload}
      </Button>
    </EmptyState>
  );
}
