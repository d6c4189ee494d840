import type { ClientBase, QueryResultRow } from 'pg';
import { CLOCK_TIME, type Sql } from './sql';

/** Runs SQL, on the pool (`Database`) or inside a transaction (`Tx`). */
export abstract class Statements {
  protected abstract readonly client: Pick<ClientBase, 'query'>;

  abstract readonly now: Date;

  async rows<Row extends QueryResultRow>(statement: Sql): Promise<Row[]> {
    let now: string | undefined;
    const values = statement.values.map((value) =>
      value === CLOCK_TIME ? (now ??= this.now.toISOString()) : value,
    );
    return (await this.client.query<Row>(statement.text, values)).rows;
  }

  async row<Row extends QueryResultRow>(statement: Sql): Promise<Row | undefined> {
    return (await this.rows<Row>(statement))[0];
  }

  /** For a statement that always gives one row. */
  async only<Row extends QueryResultRow>(statement: Sql): Promise<Row> {
    return (await this.rows<Row>(statement))[0] as Row;
  }

  /** The first column of a statement that always gives one row, such as a count. */
  async value<Value>(statement: Sql): Promise<Value> {
    return Object.values((await this.row(statement)) ?? {})[0] as Value;
  }
}
