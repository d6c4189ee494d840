import { clsx } from 'clsx';
import { ClipboardList, Cpu, Download, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { createSearchParams, Link, Navigate, Outlet, useHref, useLocation } from 'react-router';
import { PageMeta } from '../../components/PageMeta';
import { QueryState } from '../../components/QueryState';
import { ExpiredLogin } from '../../features/account/ExpiredLogin';
import { LoginContext, useLogin, useLoginState } from '../../features/account/use-login';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';

const SECTIONS = [
  ['orders', ClipboardList],
  ['devices', Cpu],
  ['downloads', Download],
  ['profile', UserRound],
] as const;

/** A tab bar under the thumb on a phone, and a side menu on a wide screen. */
function Menu(): ReactElement {
  const t = useMessages('portal');
  const { company_name, full_name, phone_number } = useLogin().customer;
  const { pathname } = useLocation();
  const [current] = SECTIONS.findLast(([section]) => pathname.startsWith(portalPaths[section])) ?? [];
  return (
    <nav
      aria-label={t.title}
      className="fixed inset-x-0 bottom-0 z-20 border-t border-line bg-card pb-[env(safe-area-inset-bottom)] lg:sticky lg:top-28 lg:z-0 lg:border-0 lg:bg-transparent max-lg:[body:has(&)]:pb-16"
    >
      <p className="mb-4 border-b border-line px-3 pb-4 max-lg:hidden">
        <span className="block leading-snug font-semibold text-balance">{company_name || full_name}</span>
        <span className="text-sm text-muted">{phone_number}</span>
      </p>
      <div className="grid grid-cols-4 lg:grid-cols-1 lg:gap-1">
        {SECTIONS.map(([section, Icon]) => (
          <Link
            key={section}
            to={portalPaths[section]}
            aria-current={section === current ? 'page' : undefined}
            className={clsx(
              'flex h-15 items-center max-lg:flex-col max-lg:justify-center max-lg:text-xs/5 lg:h-11 lg:gap-3 lg:rounded-md lg:px-3',
              section === current
                ? 'font-semibold text-accent-ink lg:bg-surface'
                : 'text-muted hover:text-ink',
            )}
          >
            <Icon size={20} />
            {t.menu[section]}
          </Link>
        ))}
      </div>
    </nav>
  );
}

/** The pages that need a login. */
export function PortalLayout(): ReactElement {
  const t = useMessages('portal');
  const state = useLoginState();
  const next = useHref(useLocation());
  const loggedOut = state.error?.status === 401;
  if (loggedOut && !state.data)
    return (
      <Navigate
        to={{ pathname: portalPaths.login, search: createSearchParams({ next }).toString() }}
        replace
      />
    );
  return (
    <div className="wrap py-6 md:py-12">
      {!state.data && <PageMeta title={t.title} isPrivate />}
      <QueryState query={state}>
        {(login) => (
          <LoginContext value={login} key={login.customer.id}>
            <div className="grid grid-cols-1 items-start gap-x-12 lg:grid-cols-[13rem_minmax(0,1fr)]">
              <Menu />
              <div>
                <Outlet />
              </div>
            </div>
            {loggedOut && <ExpiredLogin refusals={state.errorUpdateCount} />}
          </LoginContext>
        )}
      </QueryState>
    </div>
  );
}
