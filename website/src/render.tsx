import { LANGUAGE_TAGS, type PageRequest, type RenderedPage } from '@app/contract';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router';
import { statusOf } from './api/api-error';
import { setApiOrigin } from './api/http';
import { createQueryClient } from './api/query-client';
import { App } from './app/App';
import { STATE_ELEMENT, type PageState } from './app/page-state';
import { MESSAGES } from './i18n/messages';
import type { Reply } from './lib/page-context';
import { scriptJson } from './lib/script-json';

function fillTemplate(request: PageRequest, markup: string, state: PageState, module = ''): string {
  const { template, locale, scripts } = request;
  // React puts what belongs in the head first, and the layout starts with a div.
  const start = markup.indexOf('<div');
  const parts: Record<string, string> = {
    head: `<meta http-equiv="content-language" content="${LANGUAGE_TAGS[locale]}">${markup.slice(0, start)}`,
    scripts: (scripts[module] ?? [])
      .map((url) => `<link rel="modulepreload" crossorigin fetchpriority="low" href="${url}">`)
      .join(''),
    page: markup.slice(start),
    state: `<script type="application/json" id="${STATE_ELEMENT}">${scriptJson(state)}</script>`,
  };
  return template
    .replace(/<html lang="[^"]*"/, `<html lang="${LANGUAGE_TAGS[locale]}"`)
    .replace(/<!--(head|scripts|page|state)-->/g, (_, name: string) => parts[name] ?? '');
}

/** The server's entry. It waits for every query that the page suspends on, and sends their data along. */
export async function render(request: PageRequest): Promise<RenderedPage> {
  const { url, locale, origin, build } = request;
  setApiOrigin(request.apiOrigin);
  const queries = createQueryClient();
  const context = { origin, build, locale, messages: MESSAGES[locale] };

  const attempt = async (failure?: number): Promise<RenderedPage> => {
    const reply: Reply = { status: 200, isPrivate: false };
    const { prelude } = await prerender(
      <StaticRouter basename={`/${locale}`} location={url}>
        <App queries={queries} context={{ ...context, reply }} failure={failure} />
      </StaticRouter>,
      // The error reaches the caller. React would also move a large part out of line, where it needs a script.
      { onError: () => undefined, progressiveChunkSize: Infinity },
    );
    const markup = await new Response(prelude).text();
    const data = queries.getQueriesData({ predicate: ({ state }) => state.status === 'success' });
    const html = fillTemplate(request, markup, { context, data, failure }, reply.module);
    return { status: reply.status, isPrivate: reply.isPrivate, html };
  };

  try {
    return await attempt();
  } catch (error) {
    // Error boundaries catch nothing on the server, so the page is rendered again as its error.
    const status = statusOf(error) || 503;
    return { ...(await attempt(status)), error: status >= 500 ? error : undefined };
  } finally {
    queries.clear();
  }
}
