import type { Locale } from '@app/contract';
import { useTranslation } from 'react-i18next';

export const LANGUAGE_TAGS: Record<Locale, string> = { 'zh-hans': 'zh-Hans', en: 'en' };

export function useLocale(): Locale {
  return useTranslation().i18n.language as Locale;
}
