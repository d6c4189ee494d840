import type { Locale } from '@app/contract';
import { allOf, empty, raw, sql, type Sql } from '../records';
import type { List } from './define-list';
import type { View } from './define-view';
import type { ListQuery } from './list-query';

function matches<Dto>({ view }: List<Dto>, { conditions }: ListQuery): Sql {
  return sql`FROM ${view.from} WHERE ${allOf([view.condition, ...Object.values(conditions)])}`;
}

function ordering(key: Sql, id: Sql, { sort: [field, direction] }: ListQuery): Sql {
  const order = raw(direction);
  return field === 'id' ? sql`ORDER BY ${id} ${order}` : sql`ORDER BY ${key} ${order}, ${id} ${order}`;
}

function sortKey<Dto>(list: List<Dto>, query: ListQuery): Sql {
  return list.sorts.get(query.sort[0]) ?? list.view.id;
}

/** The JSON array of the rows with the given ids, in that order. */
export function rowsWithIds<Dto>(
  view: View<Dto>,
  locale: Locale,
  ids: Sql,
  where: Sql = view.condition,
): Sql {
  return sql`
    SELECT concat('[', string_agg(row_to_json(shown)::text, ',' ORDER BY picked.place), ']') AS rows, count(*)::integer AS size
    FROM unnest(${ids}) WITH ORDINALITY picked(id, place),
      LATERAL (SELECT ${view.columns[locale]} FROM ${view.from} WHERE ${view.id} = picked.id AND ${where} LIMIT 1) shown`;
}

export function allIds<Dto>(list: List<Dto>, query: ListQuery): Sql {
  const { id } = list.view;
  return sql`SELECT array_to_json(ARRAY(SELECT ${id} ${matches(list, query)} ${ordering(sortKey(list, query), id, query)}))`;
}

/** For each row of a page, how many rows a search looks through in order before it turns to its index. */
const GLANCE_PER_ROW = 400;
const MAX_GLANCE = 10_000;

/** One page and the total, in one statement. Only the page's rows are ever built. */
export function pageWithTotal<Dto>(list: List<Dto>, query: ListQuery, offset: number, limit: number): Sql {
  const { view } = list;
  const key = sortKey(list, query);
  const order = ordering(key, view.id, query);
  // A limit that the planner can see lets it keep one plan for the statement, instead of planning every call.
  const slice = sql`LIMIT ${raw(String(limit))} ${offset > 0 ? sql`OFFSET ${offset}` : empty}`;
  const statement = (ids: Sql, counted: Sql): Sql => sql`
    SELECT ${query.uncounted ? sql`0` : sql`(SELECT count(*)::integer ${counted})`} AS total, page.*
    FROM (${rowsWithIds(view, query.locale, ids, sql`true`)}) page`;
  const source = matches(list, query);
  const unordered = Object.keys(query.filters).filter((name) => list.filters.get(name)?.direct);
  if (unordered.length === 0)
    return statement(sql`ARRAY(SELECT ${view.id} ${source} ${order} ${slice})`, source);

  // A search, or a filter like it, has to visit every hit to count it, so the page is cut from that same pass.
  const hits = sql`WITH hit AS MATERIALIZED (SELECT ${view.id}, ${key} AS key ${source})`;
  const cut = sql`ARRAY(SELECT id FROM hit ${ordering(raw('key'), raw('id'), query)} ${slice})`;
  const tests = Object.entries(query.conditions).map(([name, condition]) =>
    unordered.includes(name) ? list.filters.get(name)?.direct?.(query.filters[name]) : condition,
  );
  if (!query.uncounted || !tests.every((test) => test !== undefined))
    return sql`${hits} ${statement(cut, sql`FROM hit`)}`;

  // The index costs as much as there are hits. A term with many fills its page from the first rows, and never needs it.
  const first = sql`SELECT * FROM ${view.from} WHERE ${view.condition} ${order}
    LIMIT ${raw(String(Math.min(limit * GLANCE_PER_ROW, MAX_GLANCE)))}`;
  return sql`${hits}, glance(ids) AS MATERIALIZED (SELECT ARRAY(
      SELECT ${view.id} FROM (${first}) ${raw(view.alias)} WHERE ${allOf(tests)} ${order} ${slice}))
    ${statement(sql`(SELECT CASE cardinality(ids) WHEN ${raw(String(limit))} THEN ids ELSE ${cut} END FROM glance)`, empty)}`;
}
