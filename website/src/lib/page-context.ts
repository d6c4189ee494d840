import { createContext, use } from 'react';

/** What the server tells a page, and what the page tells the server while it renders. */
export interface PageContext {
  /** Where the site is reached, for absolute links. */
  origin: string;
  status: number;
  /** Kept out of search engines and caches. */
  isPrivate: boolean;
}

export const PageContext = createContext<PageContext>({ origin: '', status: 200, isPrivate: false });

/** Sets the status or privacy of the server's reply. It changes nothing in the browser. */
export function useReply(reply: Partial<Omit<PageContext, 'origin'>>): void {
  const context = use(PageContext);
  if (import.meta.env.SSR) Object.assign(context, reply);
}
