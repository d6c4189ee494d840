import { SqlMigration } from './sql-migration';

export class Notices1798761600007 extends SqlMigration {
  protected readonly sql = `SELECT`;
}
