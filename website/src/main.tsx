import { DEFAULT_LOCALE, isLocale, LANGUAGE_COOKIE, LANGUAGE_TAGS } from '@app/contract';
import { startTransition, type ReactElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { statusOf } from './api/api-error';
import { createQueryClient } from './api/query-client';
import { App } from './app/App';
import { STATE_ELEMENT, type PageState } from './app/page-state';
import { reloadAfterFailedChunk, watchForNewBuild } from './app/reloads';
import { savePreference } from './lib/cookies';

function application({ context, data, failure }: PageState): ReactElement {
  const queries = createQueryClient();
  for (const [key, value] of data) queries.setQueryData(key, value);
  return (
    <BrowserRouter basename={`/${context.locale}`}>
      <App queries={queries} context={context} failure={failure} />
    </BrowserRouter>
  );
}

/** Takes over the page that the server rendered. */
function hydrate(root: HTMLElement): void {
  const state = JSON.parse(document.getElementById(STATE_ELEMENT)?.textContent ?? '') as PageState;
  savePreference(LANGUAGE_COOKIE, state.context.locale);
  addEventListener('vite:preloadError', reloadAfterFailedChunk);
  watchForNewBuild(state.context.build);
  // As a transition, the work is done in slices, and a slow phone answers taps between them.
  startTransition(() => {
    hydrateRoot(root, application(state), {
      onCaughtError: (error) => {
        if (statusOf(error) !== 404) console.error(error);
      },
    });
  });
}

/** The development server sends an empty page, whatever the address. */
async function develop(root: HTMLElement): Promise<void> {
  const [, locale] = location.pathname.split('/');
  if (!isLocale(locale)) return location.replace(`/${DEFAULT_LOCALE}${location.pathname}`);
  document.documentElement.lang = LANGUAGE_TAGS[locale];
  const { MESSAGES } = await import('./i18n/messages');
  const context = { origin: location.origin, build: '', locale, messages: MESSAGES[locale] };
  createRoot(root).render(application({ context, data: [] }));
}

const root = document.getElementById('root') as HTMLElement;
if (import.meta.env.DEV) void develop(root);
else hydrate(root);
