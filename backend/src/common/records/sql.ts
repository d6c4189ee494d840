import { escapeLiteral } from 'pg';
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';

export { empty, join, raw, sql, type Sql };

/** Stands among a statement's values until it runs, and is then replaced by the clock's time. */
export const CLOCK_TIME = Symbol('the present time');

/** Use this in place of SQL's `now()`. */
export const NOW: Sql = sql`${CLOCK_TIME}::timestamptz`;

/** A constant of ours, written into the statement so that the planner can see it. Never for a caller's text. */
export function literal(value: string): Sql {
  return raw(escapeLiteral(value));
}

export function allOf(conditions: Sql[]): Sql {
  return join(conditions, ') AND (', '(', ')');
}
