import { LIST_LIMITS, type Enumeration, type TextLimit } from '@app/contract';
import { rules, type Rule } from '../fields';
import { join, literal, sql, type Sql } from '../records';
import type { Search } from '../search';
import { toSql } from './define-view';

export interface Filter {
  description: string;
  rule: Rule;
  /** Gets only a value that has passed the rule. */
  where: (value: unknown) => Sql;
  /** Only a filter whose index gives its rows in no order has this: the condition without the index, if it is cheap. */
  direct?: (value: unknown) => Sql | undefined;
}

export function defineFilter<Value>(description: string, rule: Rule, where: (value: Value) => Sql): Filter {
  return { description, rule, where: (value) => where(value as Value) };
}

/** One value or several: a JSON array, a repeated parameter, or a list with commas. */
function anyOf(item: Rule, max: number): Rule {
  const list = rules.list(item, max);
  return {
    ...list,
    tidy: (value) => list.tidy?.(typeof value === 'string' ? value.split(',') : [value].flat()),
  };
}

/** The values go into the statement, so that each gets a plan of its own, made once. */
export function byEnum(
  column: string,
  enumeration: Enumeration,
  description = 'One or more values.',
): Filter {
  return defineFilter<string[]>(
    description,
    anyOf(rules.choice(enumeration), enumeration.values.length),
    (chosen) => {
      const values = enumeration.values.filter((value) => chosen.includes(value)).map(literal);
      return values.length > 0 ? sql`${toSql(column)} IN (${join(values)})` : sql`false`;
    },
  );
}

/** Takes a column, or a function that puts the comparison (`= 7`) into a larger condition. */
export function byId(column: string | ((comparison: Sql) => Sql), description = 'One or more ids.'): Filter {
  return defineFilter<number[]>(description, anyOf(rules.id(), LIST_LIMITS.range), (ids) => {
    const comparison = ids.length === 1 ? sql`= ${ids[0]}` : sql`= ANY(${ids}::integer[])`;
    return typeof column === 'string' ? sql`${toSql(column)} ${comparison}` : column(comparison);
  });
}

/** For a column that holds a list of ids, under a GIN index. */
export function byAnyId(column: string, description: string): Filter {
  const where = (ids: unknown): Sql => sql`${toSql(column)} && ${ids}::integer[]`;
  return { description, rule: anyOf(rules.id(), LIST_LIMITS.range), where, direct: where };
}

export function bySearch(search: Search): Filter {
  return {
    description: 'Text to search for. Every word must occur.',
    rule: rules.text({ max: LIST_LIMITS.query }),
    where: (query) => search(query as string).indexed,
    direct: (query) => search(query as string).direct,
  };
}

/** `condition` must never be null, or `false` would miss those rows. */
export function byFlag(condition: string | Sql, description: string): Filter {
  return defineFilter<boolean>(description, rules.boolean(), (wanted) =>
    wanted ? sql`(${toSql(condition)})` : sql`NOT (${toSql(condition)})`,
  );
}

export function byText(column: string, limit: TextLimit, description = 'The exact text.'): Filter {
  return defineFilter<string>(description, rules.text(limit), (text) => sql`${toSql(column)} = ${text}`);
}

/** `<name>_from` and `<name>_to`: days in the business time zone, both included. */
export function byPeriod<Name extends string>(
  name: Name,
  column: string,
): Record<`${Name}_${'from' | 'to'}`, Filter> {
  return {
    [`${name}_from`]: defineFilter<string>(
      'The first day, in the business time zone.',
      rules.date(),
      (day) => sql`${toSql(column)} >= ${day}::date::timestamptz`,
    ),
    [`${name}_to`]: defineFilter<string>(
      'The last day, included.',
      rules.date(),
      (day) => sql`${toSql(column)} < (${day}::date + 1)::timestamptz`,
    ),
  } as Record<`${Name}_${'from' | 'to'}`, Filter>;
}
