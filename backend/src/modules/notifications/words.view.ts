import type { Locale } from '@app/contract';

/** A `Wording` that is stored as JSON, in the reader's language. */
export function inLocale(json: string): (locale: Locale) => string {
  return (locale) => `${json} ->> '${locale}'`;
}
