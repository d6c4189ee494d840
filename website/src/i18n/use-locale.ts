import type { Locale } from '@app/contract';
import { usePageContext } from '../lib/page-context';

export function useLocale(): Locale {
  return usePageContext().locale;
}
