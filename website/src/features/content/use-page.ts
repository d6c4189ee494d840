import type { SitePage } from '@app/contract';
import { useGetPublicPageSuspense, type PublicPageDto } from '../../api/generated';
import { CONTENT } from '../../api/query-client';
import { useLocale } from '../../i18n/use-locale';

export function usePage(name: SitePage): PublicPageDto {
  return useGetPublicPageSuspense({ name, lang: useLocale() }, CONTENT).data;
}
