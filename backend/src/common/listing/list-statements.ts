import type { Locale } from '@app/contract';
import { allOf, empty, raw, sql, type Sql } from '../records';
import type { List } from './define-list';
import type { View } from './define-view';
import type { ListQuery, Range } from './list-query';

/** For each row of a page, how many rows a search looks through in order before it turns to its index. */
const GLANCE_PER_ROW = 400;
const MAX_GLANCE = 10_000;

function matches<Dto>({ view }: List<Dto>, { conditions }: ListQuery): Sql {
  return sql`FROM ${view.from} WHERE ${allOf([view.condition, ...Object.values(conditions)])}`;
}

function sortKey<Dto>(list: List<Dto>, query: ListQuery): Sql {
  return list.sorts.get(query.sort[0]) ?? list.view.id;
}

function ordering(key: Sql, id: Sql, { sort: [field, direction] }: ListQuery): Sql {
  const order = raw(direction);
  return field === 'id' ? sql`ORDER BY ${id} ${order}` : sql`ORDER BY ${key} ${order}, ${id} ${order}`;
}

function inOrder<Dto>(list: List<Dto>, query: ListQuery): Sql {
  return ordering(sortKey(list, query), list.view.id, query);
}

/** A limit that the planner can see lets it keep one plan for the statement, instead of planning every call. */
function limitTo({ offset, limit }: Range): Sql {
  return sql`LIMIT ${raw(String(limit))} ${offset > 0 ? sql`OFFSET ${offset}` : empty}`;
}

/** `rows`, the JSON array of the rows with the given ids in that order, and its `size`. Only these rows are built. */
export function rowsWithIds<Dto>(view: View<Dto>, locale: Locale, ids: Sql, where: Sql = sql`true`): Sql {
  return sql`
    SELECT array_to_json(built)::text AS rows, cardinality(built) AS size FROM (SELECT ARRAY(
      SELECT shown FROM unnest(${ids}) WITH ORDINALITY picked(id, place),
        LATERAL (SELECT ${view.columns[locale]} FROM ${view.from} WHERE ${view.id} = picked.id AND ${where} LIMIT 1) shown
      ORDER BY picked.place) AS built OFFSET 0) once`;
}

function sortedIds<Dto>(list: List<Dto>, query: ListQuery, limit: Sql): Sql {
  return sql`ARRAY(SELECT ${list.view.id} ${matches(list, query)} ${inOrder(list, query)} ${limit})`;
}

export function allIds<Dto>(list: List<Dto>, query: ListQuery): Sql {
  return sql`SELECT array_to_json(${sortedIds(list, query, empty)})`;
}

/** A search, or a filter like it, whose index gives the hits in no order. */
function isSearch<Dto>(list: List<Dto>, query: ListQuery): boolean {
  return Object.keys(query.filters).some((name) => list.filters.get(name)?.direct);
}

/** Visits every hit once, as `hit`, and cuts the page's ids from those. */
function amongHits<Dto>(list: List<Dto>, query: ListQuery, range: Range): { withHits: Sql; ids: Sql } {
  return {
    withHits: sql`WITH hit AS MATERIALIZED (SELECT ${list.view.id}, ${sortKey(list, query)} AS key ${matches(list, query)})`,
    ids: sql`ARRAY(SELECT id FROM hit ${ordering(raw('key'), raw('id'), query)} ${limitTo(range)})`,
  };
}

/** The ids of a page that lies among the list's first rows, if every condition can be tested without its index. */
function glance<Dto>(list: List<Dto>, query: ListQuery, range: Range): Sql | undefined {
  const tests = Object.entries(query.conditions).map(([name, condition]) => {
    const direct = list.filters.get(name)?.direct;
    return direct ? direct(query.filters[name]) : condition;
  });
  if (!tests.every((test) => test !== undefined)) return undefined;
  const { view } = list;
  const order = inOrder(list, query);
  const depth = limitTo({ offset: 0, limit: Math.min(range.limit * GLANCE_PER_ROW, MAX_GLANCE) });
  return sql`ARRAY(SELECT ${view.id}
    FROM (SELECT * FROM ${view.from} WHERE ${view.condition} ${order} ${depth}) ${raw(view.alias)}
    WHERE ${allOf(tests)} ${order} ${limitTo(range)})`;
}

function total<Dto>(list: List<Dto>, query: ListQuery): Sql {
  const { tally, view } = list;
  if (!tally || !Object.keys(query.conditions).every((name) => tally.filters.includes(name)))
    return sql`SELECT count(*) ${matches(list, query)}`;
  const where = allOf([sql`true`, ...Object.values(query.conditions)]);
  return sql`SELECT coalesce(sum(size), 0) FROM ${raw(tally.table)} ${raw(view.alias)} WHERE ${where}`;
}

/** A page and the `total`, in one statement. */
export function countedPage<Dto>(list: List<Dto>, query: ListQuery, range: Range): Sql {
  const page = (count: Sql, ids: Sql): Sql =>
    sql`SELECT (${count}) AS total, page.* FROM (${rowsWithIds(list.view, query.locale, ids)}) page`;
  if (!isSearch(list, query)) return page(total(list, query), sortedIds(list, query, limitTo(range)));
  const { withHits, ids } = amongHits(list, query, range);
  return sql`${withHits} ${page(sql`SELECT count(*) FROM hit`, ids)}`;
}

export function uncountedPage<Dto>(list: List<Dto>, query: ListQuery, range: Range): Sql {
  const page = (ids: Sql): Sql => rowsWithIds(list.view, query.locale, ids);
  if (!isSearch(list, query)) return page(sortedIds(list, query, limitTo(range)));
  const { withHits, ids } = amongHits(list, query, range);
  const early = glance(list, query, range);
  if (!early) return sql`${withHits} ${page(ids)}`;
  // The index costs as much as there are hits. A term with many fills its page from the first rows, and never needs it.
  return sql`${withHits}, glance(ids) AS MATERIALIZED (SELECT ${early})
    ${page(sql`(SELECT CASE cardinality(ids) WHEN ${raw(String(range.limit))} THEN ids ELSE ${ids} END FROM glance)`)}`;
}
