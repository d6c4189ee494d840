import { SqlMigration } from './sql-migration';

export class Catalogue1798761600003 extends SqlMigration {
  protected readonly sql = `SELECT`;
}
