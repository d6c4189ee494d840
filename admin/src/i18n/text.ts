import { phrase, wording, type Wording, type WordingValues } from '@app/contract';
import { locale } from './locale';

type Pair = readonly [chinese: string, english: string];

type Marks<Text> = Text extends `${string}{${infer Mark}}${infer Rest}` ? Mark | Marks<Rest> : never;

type Translated<Text> = [Marks<Text>] extends [never]
  ? string
  : (values: Record<Marks<Text>, string | number>) => string;

/** Wording from the contract, in the reader's language. */
export function say(text: Wording, values?: WordingValues): string {
  return phrase(text, locale, values);
}

/** Turns `[Chinese, English]` pairs into strings. A pair with `{name}` marks becomes a function of them. */
export function defineText<const Pairs extends Record<string, Pair>>(
  pairs: Pairs,
): { [Key in keyof Pairs]: Translated<Pairs[Key][number]> } {
  const entries = Object.entries(pairs).map(([key, pair]) => {
    const text = wording(...pair);
    return [key, /\{\w+\}/.test(pair.join()) ? (values: WordingValues) => say(text, values) : say(text)];
  });
  return Object.fromEntries(entries) as ReturnType<typeof defineText<Pairs>>;
}
