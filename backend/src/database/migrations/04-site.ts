import { SqlMigration } from './sql-migration';

export class Site1798761600004 extends SqlMigration {
  protected readonly sql = `SELECT`;
}
