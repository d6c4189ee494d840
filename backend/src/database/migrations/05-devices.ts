import { SqlMigration } from './sql-migration';

export class Devices1798761600005 extends SqlMigration {
  protected readonly sql = `SELECT`;
}
