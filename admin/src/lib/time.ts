import { DateTime } from 'luxon';
import { languageTag } from '../i18n/locale';
import { session } from '../providers/session';

/** An instant, or a date or time with no offset, in the business's zone rather than the browser's. */
export function businessTime(iso: string = new Date().toISOString()): DateTime {
  return DateTime.fromISO(iso, { zone: session().time_zone, locale: languageTag });
}

export function formatDate(iso: string): string {
  return businessTime(iso).toFormat('yyyy-MM-dd');
}

export function formatDateTime(iso: string): string {
  return businessTime(iso).toFormat('yyyy-MM-dd HH:mm');
}

/** Such as "3 hours ago" or "in 2 days". */
export function formatRelative(iso: string): string {
  return businessTime(iso).toRelative() ?? '';
}
