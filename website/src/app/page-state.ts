import type { QueryKey } from '@tanstack/react-query';
import type { PageContext } from '../lib/page-context';

export const STATE_ELEMENT = 'page-state';

/** What a page arrives with, so that the browser can take it over without asking for anything. */
export interface PageState {
  context: PageContext;
  data: [QueryKey, unknown][];
  /** The status of the error that the page ran into on the server. */
  failure?: number;
}
