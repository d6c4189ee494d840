import { Query, type Connection, type QueryResult } from 'pg';
import { prepareValue } from 'pg/lib/utils';

interface Member {
  name: string;
  values: (string | Buffer | null)[];
  resolve: (result: QueryResult) => void;
  reject: (error: Error) => void;
}

/**
 * Prepared statements under one Sync message, which PostgreSQL answers in one packet instead of one for each. It skips
 * whatever follows a failure, so they must belong to one transaction, which that failure has doomed anyway.
 */
export class StatementBatch extends Query {
  /** `pg` collects them as for a text with several statements, but hands over none when one has failed. */
  declare private readonly _results: QueryResult | QueryResult[];
  private readonly members: Member[] = [];

  constructor() {
    super('', (error) => this.settle(error));
    this.submit = (connection) => this.write(connection);
  }

  add(name: string, values: unknown[]): Promise<QueryResult> {
    return new Promise((resolve, reject) => {
      this.members.push({ name, values: values.map((value) => prepareValue(value)), resolve, reject });
    });
  }

  private settle(error: Error | undefined): void {
    const results = [this._results].flat();
    this.members.forEach(({ resolve, reject }, index) => {
      const result = results[index];
      if (result?.command) resolve(result);
      else reject(error as Error);
    });
  }

  private write(connection: Connection): void {
    for (const { name, values } of this.members) {
      connection.bind({ statement: name, values }, true);
      connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
  }
}
