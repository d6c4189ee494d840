import { DEFAULT_LOCALE, isLocale, LANGUAGE_COOKIE, LANGUAGE_TAGS } from '@app/contract';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { statusOf } from './api/api-error';
import { createQueryClient } from './api/query-client';
import { App } from './app/App';
import { STATE_ELEMENT, type PageState } from './app/page-state';
import { reloadAfterFailedChunk, watchForNewBuild } from './app/reloads';
import { createI18n } from './i18n/create-i18n';
import { savePreference } from './lib/cookies';

/** Only the development server sends a page with no state, or one with no language in its address. */
async function start(): Promise<void> {
  const [, locale] = location.pathname.split('/');
  if (!isLocale(locale)) return location.replace(`/${DEFAULT_LOCALE}${location.pathname}`);
  document.documentElement.lang = LANGUAGE_TAGS[locale];
  savePreference(LANGUAGE_COOKIE, locale);
  addEventListener('vite:preloadError', reloadAfterFailedChunk);

  const state = JSON.parse(document.getElementById(STATE_ELEMENT)?.textContent ?? 'null') as PageState | null;
  const queries = createQueryClient();
  for (const [key, data] of state?.data ?? []) queries.setQueryData(key, data);
  const i18n = await createI18n(locale, state?.messages);
  const context = { origin: state?.origin ?? location.origin, status: 200, isPrivate: false };
  const app = (
    <BrowserRouter basename={`/${locale}`}>
      <App i18n={i18n} queries={queries} context={context} failure={state?.failure} />
    </BrowserRouter>
  );

  const root = document.getElementById('root') as HTMLElement;
  if (!state) return createRoot(root).render(app);
  // As a transition, the work is done in slices, and a slow phone answers taps between them.
  startTransition(() => {
    hydrateRoot(root, app, {
      onCaughtError: (error) => {
        if (statusOf(error) !== 404) console.error(error);
      },
    });
  });
  watchForNewBuild(state.build);
}

void start();
