import { useIsFetching } from '@tanstack/react-query';
import { lazy, Suspense, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { useSite } from '../api/use-site';
import { buttonClass } from '../components/Button';
import { useMessages } from '../i18n/use-messages';
import { useHydrated } from '../lib/browser';
import { useLatestToast } from '../lib/toast';
import { emblemUrl } from './Brand';
import { Footer } from './Footer';
import { Header } from './Header';
import { reloadIfOutdated } from './reloads';
import { usePrefetch } from './use-prefetch';

const Toast = lazy(() => import('../components/Toast'));

function Toaster(): ReactNode {
  const toast = useLatestToast();
  return (
    toast && (
      <Suspense>
        <Toast {...toast} />
      </Suspense>
    )
  );
}

function Progress(): ReactNode {
  const waiting = useIsFetching({ predicate: ({ state }) => state.data === undefined }) > 0;
  return (
    useHydrated() &&
    waiting && <div className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-progress bg-accent" />
  );
}

/** Does on a change of page what a browser does on loading one. Going back, it restores the scroll itself. */
function Main({ children }: { children: ReactNode }): ReactElement {
  const { pathname, hash } = useLocation();
  const wentBack = useNavigationType() === NavigationType.Pop;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  useLayoutEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    reloadIfOutdated();
    main.current?.focus({ preventScroll: true });
    if (wentBack) return;
    scrollTo(0, 0);
    if (hash) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [pathname, hash, wentBack]);
  return (
    <main id="content" ref={main} tabIndex={-1} className="min-h-[75svh] flex-1 outline-none">
      {children}
    </main>
  );
}

export function SiteLayout({ children }: { children: ReactNode }): ReactElement {
  const t = useMessages();
  const { logo } = useSite();
  usePrefetch();
  return (
    <div className="flex min-h-svh flex-col">
      <link rel="icon" href={emblemUrl(logo)} />
      <a href="#content" className={buttonClass({ className: 'fixed start-3 -top-20 z-50 focus:top-3' })}>
        {t.nav.skip}
      </a>
      <Header />
      <Main>{children}</Main>
      <Footer />
      <Progress />
      <Toaster />
    </div>
  );
}
