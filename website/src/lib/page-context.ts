import type { Locale } from '@app/contract';
import { createContext, use } from 'react';
import type { Messages } from '../i18n/messages';

/** What a page tells the server while it renders. */
export interface Reply {
  status: number;
  /** Kept out of search engines and caches. */
  isPrivate: boolean;
  /** The page's own module, where it loads apart from the rest. */
  module?: string;
}

export interface PageContext {
  /** Where the site is reached, for absolute links. */
  origin: string;
  /** Empty under the development server. */
  build: string;
  locale: Locale;
  messages: Messages;
  /** Only on the server. */
  reply?: Reply;
}

export const PageContext = createContext<PageContext | undefined>(undefined);

export function usePageContext(): PageContext {
  return use(PageContext) as PageContext;
}

/** Changes the server's reply. It does nothing in the browser. */
export function useReply(change: Partial<Reply>): void {
  const { reply } = usePageContext();
  if (reply) Object.assign(reply, change);
}
