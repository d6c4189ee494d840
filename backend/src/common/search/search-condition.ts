import { lengthOf } from '@app/contract';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { fold } from './search-text';

/** One condition, in forms that admit the same rows. */
interface Match {
  /** Finds every hit, at a cost that grows with their number. */
  indexed: Sql;
  /** Tests a row that is being read anyway. Left out where that would cost more than it saves. */
  direct?: Sql;
}

/** Turns what was typed into a condition. */
export type Search = (query: string) => Match;

/** More pieces than this narrow a search no further than the `LIKE` does, and cost more. */
const MAX_GRAMS = 8;

/** The words that must all be present. A phone number is one word, without its country or trunk prefix. */
function termsOf(query: string): string[] {
  const folded = fold(query);
  const digits = folded.replace(/[\s()]/g, '');
  if (/^\+?\d{7,}$/.test(digits)) return [digits.replace(/^(?:(?:\+|00)86|86(?=1\d{10}$)|\+|0)/, '')];
  return folded.split(/\s+/).filter(Boolean);
}

function gramLength(text: string): number {
  return text < '\x80' ? 3 : 2;
}

/**
 * The index holds one piece for each position of a text: three characters where it starts with ASCII, else two
 * (`search_grams` in the first migration). A term too short for a whole piece matches by prefix. Trigram indexes
 * cannot serve here, because Chinese is searched by one or two characters.
 */
function gramsOf(term: string): string[] {
  const quote = (gram: string): string => `'${gram.replace(/['\\]/g, '$&$&')}'`;
  const characters = Array.from(term);
  const grams = characters.flatMap((character, start) => {
    const end = start + gramLength(character);
    return end <= characters.length ? [quote(characters.slice(start, end).join(''))] : [];
  });
  return grams.length > 0 ? grams.slice(-MAX_GRAMS) : [`${quote(term)}:*`];
}

/** Searches a `search_text` column, through its index on `search_grams(search_text)`. */
export function matching(column: string): (query: string) => Required<Match> {
  return (query) => {
    const terms = termsOf(query);
    if (terms.length === 0) return { indexed: sql`false`, direct: sql`false` };
    const grams = terms.flatMap(gramsOf).join(' & ');
    // The sub-selects hide the terms from the planner, which would otherwise plan each search anew, to the same end.
    const contains = (term: string): Sql =>
      sql`${raw(column)} LIKE (SELECT ${`%${term.replace(/[\\%_]/g, '\\$&')}%`}::text)`;
    const inIndex = sql`search_grams(${raw(column)}) @@ (SELECT ${grams}::tsquery)`;
    // The index is exact for a term that fits in one piece. The pieces of a longer one may lie apart.
    const longer = terms.filter((term) => lengthOf(term) > gramLength(term));
    return {
      indexed: join([...longer.map(contains), inIndex], ' AND '),
      direct: join(terms.map(contains), ' AND '),
    };
  };
}

/** Finds rows by the record of `table` that their `column` names. */
export function matchingRecord(column: string, table: string): Search {
  return (query) => {
    const { indexed, direct } = matching('named.search_text')(query);
    return {
      indexed: sql`${raw(column)} IN (SELECT id FROM ${raw(table)} named WHERE ${indexed})`,
      direct: sql`(SELECT ${direct} FROM ${raw(table)} named WHERE named.id = ${raw(column)})`,
    };
  };
}

/** Finds the rows that any of the searches does. A plain `OR` would keep each from its own index. */
export function matchingAny({ from, id }: { from: Sql; id: Sql }, ...searches: Search[]): Search {
  return (query) => {
    const ids = searches.map((search) => sql`SELECT ${id} FROM ${from} WHERE ${search(query).indexed}`);
    return { indexed: sql`${id} IN (${join(ids, ' UNION ALL ')})` };
  };
}
