import { useLocale } from '../i18n/use-locale';
import { useGetSiteSuspense, type PublicSiteDto } from './generated';
import { CONTENT } from './query-client';

/** The site's settings and the company's details, in the page's language. */
export function useSite(): PublicSiteDto {
  return useGetSiteSuspense({ lang: useLocale() }, CONTENT).data;
}
