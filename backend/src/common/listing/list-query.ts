import { isDeepStrictEqual } from 'node:util';
import { FIELD_PROBLEMS, LIST_LIMITS, MAX_INTEGER, wording, type Locale } from '@app/contract';
import { isObject } from 'class-validator';
import { invalid, problem } from '../errors';
import { rules, type Rule } from '../fields';
import { allOf, type Sql } from '../records';
import type { List, Sort } from './define-list';

export interface Range {
  offset: number;
  limit: number;
}

/** A request for a list, checked against its description. */
export interface ListQuery {
  locale: Locale;
  /** The filters in force, by name, as they were understood. */
  filters: Record<string, unknown>;
  /** By filter. */
  conditions: Record<string, Sql>;
  sort: Sort;
  /** Without it, the whole list. */
  range?: Range;
  /** Spares a range the counting, which can be most of its cost on a long list. */
  uncounted?: boolean;
}

const PROBLEMS = {
  json: wording('必须是有效的 JSON。', 'Must be valid JSON.'),
  filter: wording('没有这个筛选条件。可用：{choices}。', 'There is no such filter. Use: {choices}.'),
  twice: wording(
    '这个筛选条件在 filter 内外各有一个，且取值不同。',
    'Is given both as a parameter and inside `filter`, with different values.',
  ),
  sort: wording(
    '必须是 ["字段","ASC"] 或 ["字段","DESC"]。可用字段：{choices}。',
    'Must be ["field","ASC"] or ["field","DESC"], with one of: {choices}.',
  ),
  range: wording(
    '必须是 [起始,结束]，从 0 开始，且一次最多 {max} 条。',
    'Must be [first,last], counted from 0, and at most {max} rows wide.',
  ),
};

function readJson(name: string, text: unknown): unknown {
  try {
    return JSON.parse(text as string);
  } catch {
    throw invalid({ [name]: PROBLEMS.json });
  }
}

function readValue(name: string, rule: Rule, sent: unknown): unknown {
  const value = rule.tidy?.(sent) ?? sent;
  const fault = rule.check(value);
  if (fault) throw invalid({ [name]: fault });
  return value;
}

function readSort({ sorts }: List<unknown>, text: unknown): Sort {
  const value = readJson('sort', text);
  const [field, direction] = Array.isArray(value) && value.length === 2 ? (value as unknown[]) : [];
  const order = typeof direction === 'string' && direction.toUpperCase();
  if (typeof field === 'string' && sorts.has(field) && (order === 'ASC' || order === 'DESC'))
    return [field, order];
  throw invalid({ sort: problem(PROBLEMS.sort, { choices: [...sorts.keys()].join(', ') }) });
}

function readRange(text: unknown): Range {
  const value = readJson('range', text);
  const [first = -1, last = -1] =
    Array.isArray(value) && value.length === 2 && value.every(Number.isInteger) ? (value as number[]) : [];
  const limit = last - first + 1;
  if (first >= 0 && last <= MAX_INTEGER && limit >= 1 && limit <= LIST_LIMITS.range)
    return { offset: first, limit };
  throw invalid({ range: problem(PROBLEMS.range, { max: LIST_LIMITS.range }) });
}

function readFilters(
  list: List<unknown>,
  given: [string, unknown][],
): Pick<ListQuery, 'filters' | 'conditions'> {
  const filters: ListQuery['filters'] = {};
  const conditions: ListQuery['conditions'] = {};
  for (const [name, sent] of given) {
    const filter = list.filters.get(name);
    if (!filter)
      throw invalid({ [name]: problem(PROBLEMS.filter, { choices: [...list.filters.keys()].join(', ') }) });
    // A filter form sends its empty inputs too.
    if (sent === null || (typeof sent === 'string' && sent.trim() === '')) continue;
    const value = readValue(name, filter.rule, sent);
    if (name in filters && !isDeepStrictEqual(filters[name], value))
      throw invalid({ [name]: PROBLEMS.twice });
    filters[name] = value;
    conditions[name] = filter.where(value);
  }
  return { filters, conditions };
}

/** Reads `filter`, `sort` and `range` as react-admin sends them, and the same filters as plain parameters. */
export function readListQuery(
  list: List<unknown>,
  parameters: Record<string, unknown>,
  locale: Locale,
): ListQuery {
  const { filter, sort, range, total, ...plain } = parameters;
  const nested = filter === undefined ? {} : readJson('filter', filter);
  if (!isObject(nested)) throw invalid({ filter: FIELD_PROBLEMS.notObject });
  return {
    locale,
    ...readFilters(list, [...Object.entries(plain), ...Object.entries(nested)]),
    sort: sort === undefined ? list.defaultSort : readSort(list, sort),
    range: range === undefined ? undefined : readRange(range),
    uncounted: total !== undefined && !readValue('total', rules.boolean(), total),
  };
}

/** What the list's rows must meet under these filters, for a figure that has to agree with the list. */
export function conditionOf(list: List<unknown>, filters: Record<string, unknown>): Sql {
  return allOf([
    list.view.condition,
    ...Object.values(readFilters(list, Object.entries(filters)).conditions),
  ]);
}
