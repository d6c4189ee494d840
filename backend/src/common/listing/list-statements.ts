import type { Locale } from '@app/contract';
import { allOf, empty, raw, sql, type Sql } from '../records';
import type { List } from './define-list';
import type { View } from './define-view';
import type { ListQuery } from './list-query';

function matches<Dto>({ view }: List<Dto>, { conditions }: ListQuery): Sql {
  return sql`FROM ${view.from} WHERE ${allOf([view.condition, ...conditions])}`;
}

function ordering(key: Sql, id: Sql, { sort: [field, direction] }: ListQuery): Sql {
  const order = raw(direction);
  return field === 'id' ? sql`ORDER BY ${id} ${order}` : sql`ORDER BY ${key} ${order}, ${id} ${order}`;
}

function sortKey<Dto>(list: List<Dto>, query: ListQuery): Sql {
  return list.sorts.get(query.sort[0]) ?? list.view.id;
}

/** The JSON of the rows with the given ids, in that order, with commas between them. */
export function rowsWithIds<Dto>(
  view: View<Dto>,
  locale: Locale,
  ids: Sql,
  where: Sql = view.condition,
): Sql {
  return sql`
    SELECT coalesce(string_agg(row_to_json(shown)::text, ',' ORDER BY picked.place), '') AS rows, count(*)::integer AS size
    FROM unnest(${ids}) WITH ORDINALITY picked(id, place),
      LATERAL (SELECT ${view.columns[locale]} FROM ${view.from} WHERE ${view.id} = picked.id AND ${where} LIMIT 1) shown`;
}

export function allIds<Dto>(list: List<Dto>, query: ListQuery): Sql {
  const { id } = list.view;
  return sql`SELECT array_to_json(ARRAY(SELECT ${id} ${matches(list, query)} ${ordering(sortKey(list, query), id, query)}))`;
}

/** One page and the total, in one statement. Only the page's rows are ever built. */
export function pageWithTotal<Dto>(list: List<Dto>, query: ListQuery, offset: number, limit: number): Sql {
  const { view } = list;
  const key = sortKey(list, query);
  // A limit that the planner can see lets it keep one plan for the statement, instead of planning every call.
  const slice = sql`LIMIT ${raw(String(limit))} ${offset > 0 ? sql`OFFSET ${offset}` : empty}`;
  // A search has to visit every hit to count it, so the page is cut from that same pass.
  const searched = 'q' in query.filters && !query.uncounted;
  const hits = searched
    ? sql`WITH hit AS MATERIALIZED (SELECT ${view.id}, ${key} AS key ${matches(list, query)})`
    : empty;
  const source = searched ? sql`FROM hit` : matches(list, query);
  const ids = searched
    ? sql`SELECT id ${source} ${ordering(raw('key'), raw('id'), query)}`
    : sql`SELECT ${view.id} ${source} ${ordering(key, view.id, query)}`;
  const total = query.uncounted ? sql`0` : sql`(SELECT count(*)::integer ${source})`;
  return sql`${hits}
    SELECT ${total} AS total, page.*
    FROM (${rowsWithIds(view, query.locale, sql`ARRAY(${ids} ${slice})`, sql`true`)}) page`;
}
