import { SqlMigration } from './sql-migration';

export class Aftersales1798761600006 extends SqlMigration {
  protected readonly sql = `SELECT`;
}
