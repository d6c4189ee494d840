import { fillIn } from '@app/contract';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { Button, ButtonLink } from '../components/Button';
import { PageMeta } from '../components/PageMeta';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { useReply } from '../lib/page-context';
import { paths } from '../lib/paths';

const OWN_WORDING = [0, 400, 401, 403, 404] as const;

/** `status` is 0 when the server could not be reached. */
export function ErrorPage({ status }: { status: number }): ReactElement {
  const t = useMessages();
  const locale = useLocale();
  const { pathname } = useLocation();
  useReply({ status });
  const missing = status === 404;
  const message = t.error[`e${OWN_WORDING.find((each) => each === status) ?? 500}`];
  return (
    <div className="wrap band grid justify-items-center text-center">
      <PageMeta title={status ? `${status} - ${message}` : message} isPrivate />
      {status > 0 && (
        <p className="text-8xl font-bold tracking-tighter text-accent-ink md:text-9xl">{status}</p>
      )}
      <h1 className="mt-6 text-3xl md:text-4xl">{message}</h1>
      <p className="mt-4 max-w-xl wrap-anywhere text-muted">
        {missing ? fillIn(t.error.noPage, { path: `/${locale}${pathname}` }) : t.error.tryAgain}
      </p>
      <div className="mt-9 flex flex-wrap justify-center gap-3 *:grow">
        {missing ? (
          <ButtonLink to={paths.products}>{t.common.browseProducts}</ButtonLink>
        ) : (
          <Button onClick={() => location.reload()}>{t.common.retry}</Button>
        )}
        <ButtonLink to={paths.home} variant="outline">
          {t.error.goHome}
        </ButtonLink>
      </div>
    </div>
  );
}
