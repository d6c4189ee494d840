import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useErrorText } from '../i18n/use-error-text';
import { useMessages } from '../i18n/use-messages';
import { Button } from './Button';
import { Notice } from './Notice';

export function Loading(): ReactElement {
  const t = useMessages();
  return (
    <div role="status" className="grid min-h-48 place-items-center text-muted">
      <LoaderCircle className="animate-spin" />
      <span className="sr-only">{t.common.loading}</span>
    </div>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}

/** For data that only the browser can ask for, such as a customer's own. */
export function QueryState<Data>({ query, children }: Props<Data>): ReactNode {
  const t = useMessages();
  const errorText = useErrorText();
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  return (
    <Notice tone="bad">
      <p>{errorText(query.error)}</p>
      <Button variant="outline" size="small" className="mt-3" onClick={() => void query.refetch()}>
        {t.common.retry}
      </Button>
    </Notice>
  );
}
