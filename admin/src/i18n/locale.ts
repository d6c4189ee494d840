import { DEFAULT_LOCALE, isLocale, type Locale } from '@app/contract';

const STORAGE_KEY = 'admin.locale';
const stored = localStorage.getItem(STORAGE_KEY);

/** Fixed while the page lives, so that translated text can be a plain constant. */
export const locale: Locale = isLocale(stored) ? stored : DEFAULT_LOCALE;

export const languageTag = locale === 'en' ? 'en' : 'zh-Hans';

export function switchLocale(next: Locale): void {
  localStorage.setItem(STORAGE_KEY, next);
  location.reload();
}
