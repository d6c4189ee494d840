import { locale } from '../i18n/locale';

export function staffName(user: { display_name?: string; full_name?: string; username?: string }): string {
  return user.display_name || user.full_name || user.username || '';
}

export function customerName(customer: {
  company_name?: string;
  full_name?: string;
  phone_number?: string;
}): string {
  return customer.company_name || customer.full_name || customer.phone_number || '';
}

export function joinNames(names: string[]): string {
  return names.join(locale === 'en' ? ', ' : '、');
}

/** Joins whichever of the parts are present. */
export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
