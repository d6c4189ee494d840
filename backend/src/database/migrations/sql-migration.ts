import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * A migration written in SQL for PostgreSQL 15. It spells its values out, because history must not move.
 * Name constraints `<table>_<field>_key` or `_fkey` after the API's field, which errors then name.
 */
export abstract class SqlMigration implements MigrationInterface {
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): never {
    throw new Error('Migrations only go forward. To go back, restore a backup.');
  }
}
