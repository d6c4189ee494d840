export const LOCALES = ['zh-hans', 'en'] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = 'zh-hans';

/** One piece of wording in every language. */
export type Wording = Record<Locale, string>;

export function wording(chinese: string, english: string): Wording {
  return { 'zh-hans': chinese, en: english };
}

export function isLocale(value: unknown): value is Locale {
  return LOCALES.includes(value as Locale);
}

export type WordingValues = Record<string, string | number | Wording>;

/** Puts values in place of `{name}` marks. */
export function fillIn(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}

/** Wording in one language, filled in. A value may itself be wording, such as an enum label. */
export function phrase(text: Wording, locale: Locale, values: WordingValues = {}): string {
  const worded = Object.entries(values).map(
    ([name, value]) => [name, value && typeof value === 'object' ? value[locale] : value] as const,
  );
  return fillIn(text[locale], Object.fromEntries(worded));
}
