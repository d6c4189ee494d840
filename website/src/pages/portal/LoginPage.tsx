import { portalReturnPath, WECHAT_ERRORS } from '@app/contract';
import { useState, type ReactElement } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { Heading } from '../../components/portal/Heading';
import { forgetBindingTicket, readBindingTicket } from '../../features/account/binding-ticket';
import { LoginForm } from '../../features/account/LoginForm';
import { useLoginState } from '../../features/account/use-login';
import { WechatLoginButton } from '../../features/account/WechatLoginButton';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { useHydrated } from '../../lib/browser';
import { paths } from '../../lib/paths';

/** What a WeChat login can come back with. Anything else is worded as the first. */
const WECHAT_PROBLEMS = [
  'wechat.unavailable',
  'wechat.bad_code',
  'wechat.declined',
  'wechat.blocked_user',
  'wechat.snapshot_user',
  'wechat.inactive_customer',
] as const;

export function LoginPage(): ReactElement {
  const t = useMessages('portal');
  const locale = useLocale();
  const hydrated = useHydrated();
  const [search] = useSearchParams();
  const [declined, setDeclined] = useState(false);
  const state = useLoginState();

  // The page keeps its own language, since the visitor may have switched since they were sent here.
  const next = portalReturnPath(search.get('next'), locale).replace(/^\/[^/]+/, '');
  if (state.isSuccess) return <Navigate to={next} replace />;

  const ticket = hydrated && !declined ? readBindingTicket() : undefined;
  const error = hydrated && !ticket && search.get('error');
  const problem = WECHAT_PROBLEMS.find((code) => code === error) ?? WECHAT_PROBLEMS[0];
  const declineBinding = (): void => {
    forgetBindingTicket();
    setDeclined(true);
  };
  return (
    <div className="min-h-[inherit] px-5 py-8 sm:bg-surface sm:py-20">
      <div className="mx-auto max-w-md border-line sm:rounded-xl sm:border sm:bg-card sm:p-9">
        <Heading title={ticket ? t.login.bindTitle : t.title} />
        <p className="-mt-3 mb-6 text-muted">{ticket ? t.login.bindLead : t.login.lead}</p>
        {error && (
          <Notice tone="bad" className="mb-5">
            {WECHAT_ERRORS[problem].message[locale]}
          </Notice>
        )}
        <LoginForm bindingTicket={ticket} />
        {ticket ? (
          <Button variant="quiet" className="mt-3 w-full" onClick={declineBinding}>
            {t.login.withoutBinding}
          </Button>
        ) : (
          <WechatLoginButton next={`/${locale}${next}`} />
        )}
        <p className="mt-6 border-t border-line pt-5 text-sm text-muted">
          {t.login.noCode}{' '}
          <Link to={paths.report} className="link">
            {t.login.report}
          </Link>
        </p>
      </div>
    </div>
  );
}
