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
 * whatever follows a failure and all of them are refused, so they must belong to one transaction.
 */
export class StatementBatch extends Query {
  private readonly members: Member[] = [];

  constructor() {
    // `pg` gives several results as it does for a text with several statements.
    super('', (error, results) => {
      const each = [results].flat();
      this.members.forEach(({ resolve, reject }, index) =>
        error ? reject(error) : resolve(each[index] as QueryResult),
      );
    });
    this.submit = (connection) => this.write(connection);
  }

  add(name: string, values: unknown[]): Promise<QueryResult> {
    return new Promise((resolve, reject) => {
      this.members.push({ name, values: values.map((value) => prepareValue(value)), resolve, reject });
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
