import { SqlMigration } from './sql-migration';

export class Installation1798761600000 extends SqlMigration {
  protected readonly sql = `
    -- One row: a signature by APP_SECRET, which shows a wrong secret at start-up.
    CREATE TABLE installation (secret_check text PRIMARY KEY);
  `;
}
