import type { Locale } from '@app/contract';

export function formatPrice(yuan: number, locale: Locale): string {
  const decimals = Number.isInteger(yuan) ? 0 : 2;
  return `${locale === 'en' ? 'CN¥' : '¥'}${yuan.toLocaleString('en', { minimumFractionDigits: decimals })}`;
}

/** `2026-03-01 09:30`, which reads alike in both languages, and on the server and in any browser. */
export function formatTime(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
}

export function formatDay(instant: string, timeZone: string): string {
  return formatTime(instant, timeZone).slice(0, 10);
}
