import type { Locale } from '@app/contract';
import { useTranslation } from 'react-i18next';

export function useLocale(): Locale {
  return useTranslation().i18n.language as Locale;
}
