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

/** Puts values in place of `{name}` marks. A value may itself be wording, such as an enum label. */
export function phrase(text: Wording, locale: Locale, values: WordingValues = {}): string {
  return text[locale].replace(/\{(\w+)\}/g, (mark, name: string) => {
    const value = values[name] ?? mark;
    return typeof value === 'object' ? value[locale] : String(value);
  });
}
