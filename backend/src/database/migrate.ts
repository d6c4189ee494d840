import type { ClientBase, PoolClient } from 'pg';
import { type DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { Secrets } from '../common/crypto';
import { installJobTables } from '../common/jobs';
import { type Config, OperatorError } from '../config';
import { poolOf } from './connect';
import { MIGRATIONS } from './migrations';

/** TypeORM's record of the migrations that have run. */
export const MIGRATIONS_TABLE = 'migrations';

/** The key of an advisory lock, held alone to change the schema and shared to back it up. */
export const SCHEMA_LOCK = `hashtext('beamdesk schema')`;

export type BeforeMigration = (source: DataSource, config: Config) => Promise<void>;

type Client = Pick<ClientBase, 'query'>;

const secretCheck = (config: Config): string => new Secrets(config).sign('installation', '');

/** Brings the schema up to date in one transaction. `beforeMigration` runs only if there is data to migrate. */
export async function migrate(
  source: DataSource,
  config: Config,
  beforeMigration?: BeforeMigration,
): Promise<void> {
  await assertUsable(poolOf(source));
  const applied = await checkedMigrations(poolOf(source), config);
  const isOutdated = applied.length < MIGRATIONS.length;
  if (isOutdated && applied.length > 0) await beforeMigration?.(source, config);
  await installJobTables(poolOf(source));
  if (!isOutdated) return;
  await changeSchema(source, async (runner) => {
    // Another process may have gone first.
    await checkedMigrations((await runner.connect()) as PoolClient, config);
    await runMigrations(runner);
    await runner.query('INSERT INTO installation VALUES ($1) ON CONFLICT DO NOTHING', [secretCheck(config)]);
  });
}

/** One transaction. Processes that start together take turns. */
export function changeSchema(
  source: DataSource,
  change: (runner: QueryRunner) => Promise<void>,
): Promise<void> {
  return source.transaction(async (manager) => {
    await manager.query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
    await change(manager.queryRunner as QueryRunner);
  });
}

/** Runs the migrations that have not run yet, or only the named ones among them. */
export async function runMigrations(runner: QueryRunner, only?: string[]): Promise<void> {
  const executor = new MigrationExecutor(runner.dataSource, runner);
  for (const migration of await executor.getPendingMigrations()) {
    if (only?.includes(migration.name) ?? true) await executor.executeMigration(migration);
  }
}

export function isFromNewerVersion(applied: string[]): boolean {
  return applied.some((name) => !MIGRATIONS.some((known) => known.name === name));
}

/** Refuses a database that was not created as Beamdesk needs it. */
export async function assertUsable(client: Client): Promise<void> {
  const { rows } = await client.query<{ encoding: string; mayCreate: boolean }>(`
    SELECT current_setting('server_encoding') AS encoding,
      has_database_privilege(current_database(), 'CREATE') AND has_schema_privilege('public', 'CREATE') AS "mayCreate"`);
  if (rows[0]?.encoding !== 'UTF8') {
    throw new OperatorError(
      `The database in DATABASE_URL has the encoding ${rows[0]?.encoding}. It must be UTF8.`,
    );
  }
  if (!rows[0].mayCreate) {
    throw new OperatorError(
      'The user in DATABASE_URL may not create tables there. Make it the owner: ALTER DATABASE name OWNER TO user.',
    );
  }
}

/** Names the migrations that have run. Refuses a database that this version or this secret would damage. */
export async function checkedMigrations(client: Client, config: Config): Promise<string[]> {
  const tables = await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [MIGRATIONS_TABLE]);
  if (tables.rowCount === 0) return [];
  const applied = await client.query<{ name: string }>(`SELECT name FROM ${MIGRATIONS_TABLE} ORDER BY id`);
  const names = applied.rows.map(({ name }) => name);
  if (isFromNewerVersion(names)) {
    throw new OperatorError(
      'The database was migrated by a newer version of Beamdesk. Run that version, or restore a backup from before it.',
    );
  }
  const match = await client.query('SELECT FROM installation WHERE secret_check = $1', [secretCheck(config)]);
  if (match.rowCount === 0) {
    throw new OperatorError(
      'APP_SECRET is not the secret that this database was created with. If it was never set, it is in the file ' +
        'app-secret in the DATA_DIR of the first start.',
    );
  }
  return names;
}
