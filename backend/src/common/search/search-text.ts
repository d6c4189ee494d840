import { pinyin } from 'pinyin-pro';

type Texts = readonly (string | null | undefined)[];

/** What a record can be found by. */
export interface Searchable {
  /** Found as written. */
  text?: Texts;
  /** Companies and products: also found by pinyin or its initials. */
  names?: Texts;
  /** Like `names`, with the first character read as a surname (曾 is zeng, not ceng). */
  people?: Texts;
  /** Found by their digits, however they were spaced. */
  phones?: Texts;
}

/** Case, character width and hyphens make no difference to a search. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('-', '');
}

function withPinyin(name: string, surname: 'head' | 'off'): string[] {
  if (!/\p{Script=Han}/u.test(name)) return [name];
  const syllables = pinyin(name, { type: 'array', toneType: 'none', v: true, surname }).filter((each) =>
    /^\w/.test(each),
  );
  return [name, syllables.join(''), syllables.map((syllable) => syllable[0]).join('')];
}

/** The value of a record's `search_text` column. */
export function searchTextOf({ text = [], names = [], people = [], phones = [] }: Searchable): string {
  const parts = [
    ...names.flatMap((name) => withPinyin(name ?? '', 'off')),
    ...people.flatMap((name) => withPinyin(name ?? '', 'head')),
    ...phones.map((phone) => phone?.normalize('NFKC').replace(/[\s()+.-]/g, '')),
    ...text,
  ];
  return fold(parts.filter(Boolean).join(' ')).replace(/\s+/g, ' ');
}
