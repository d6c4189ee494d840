import { DEFAULT_LOCALE, isLocale, type Locale } from '@app/contract';
import type { Request } from 'express';

/** The language of messages and labels. */
export function localeOf(request: Request): Locale {
  if (!request.headers['accept-language']) return DEFAULT_LOCALE;
  return request.acceptsLanguages('zh', 'en') === 'en' ? 'en' : DEFAULT_LOCALE;
}

/** The language of public content. It comes from `?lang=` alone, so that one URL has one answer. */
export function contentLocaleOf(request: Request): Locale {
  const { lang } = request.query;
  return isLocale(lang) ? lang : DEFAULT_LOCALE;
}
