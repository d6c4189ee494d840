import { parsePhoneNumberFromString } from 'libphonenumber-js/max';

/** What every spelling of one phone number has in common: E.164 where it is valid, else its digits. */
export function phoneKey(typed: string): string {
  const text = typed.normalize('NFKC').replace(/转|分机/, ' ext. ');
  const phone = parsePhoneNumberFromString(text, 'CN');
  if (phone?.isValid()) return phone.ext ? `${phone.number}x${phone.ext}` : phone.number;
  return text.replace(/\D/g, '') || text.trim().toLowerCase();
}
