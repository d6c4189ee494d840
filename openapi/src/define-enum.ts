import type { Locale, Wording } from './locales';

export interface Enumeration<Value extends string = string> {
  /** The schema's name in the OpenAPI document. */
  readonly name: string;
  readonly values: readonly Value[];
  readonly labels: Readonly<Record<Value, Wording>>;
  has(value: unknown): value is Value;
  label(value: Value, locale: Locale): string;
  choices(locale: Locale): { id: Value; name: string }[];
}

export type ValueOf<E> = E extends Enumeration<infer Value> ? Value : never;

export function defineEnum<Value extends string>(
  name: string,
  labels: Record<Value, Wording>,
): Enumeration<Value> {
  const values = Object.keys(labels) as Value[];
  return {
    name,
    values,
    labels,
    has: (value): value is Value => values.includes(value as Value),
    label: (value, locale) => labels[value][locale],
    choices: (locale) => values.map((id) => ({ id, name: labels[id][locale] })),
  };
}
