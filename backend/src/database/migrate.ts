import { MigrationExecutor, type DataSource } from 'typeorm';

/** Brings the schema up to date in one transaction. Processes that start together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async ({ queryRunner }) => {
    await queryRunner?.query(`SELECT pg_advisory_xact_lock(hashtext('beamdesk migrations'))`);
    await new MigrationExecutor(source, queryRunner).executePendingMigrations();
  });
}
