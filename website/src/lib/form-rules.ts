import { FIELD_PROBLEMS, lengthOf, phrase, type Locale, type TextLimit } from '@app/contract';

/** Checks a text as the server will, and words the problem alike. */
export function textProblem(value: string, { min = 0, max }: TextLimit, locale: Locale): string | undefined {
  const length = lengthOf(value.trim());
  if (min > 0 && length === 0) return phrase(FIELD_PROBLEMS.required, locale);
  if (length < min) return phrase(FIELD_PROBLEMS.tooShort, locale, { min });
  if (length > max) return phrase(FIELD_PROBLEMS.tooLong, locale, { max });
  return undefined;
}
