import { usePageContext } from '../lib/page-context';
import type { Messages } from './messages';

/** The interface's wording in the page's language. `fillIn` completes a message that has `{name}` marks. */
export function useMessages<Part extends keyof Messages = 'site'>(part = 'site' as Part): Messages[Part] {
  return usePageContext().messages[part];
}
