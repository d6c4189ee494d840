import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { PoolClient } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { installJobTables, replaceJobs } from '../../../common/jobs';
import type { Storage } from '../../../common/storage';
import { OperatorError } from '../../../config';
import { assertUsable, changeSchema, poolOf, runMigrations } from '../../../database';
import { type Entry, readArchive, readJson } from './archive';
import { listTables } from './dump-tables';
import { FilePool } from './file-pool';
import { ENTRY, type Manifest } from './layout';
import { loadBatch, loadSequences, withBareTables } from './load-tables';

export const DATA_EXISTS = 'There is data here already. Add --overwrite to replace it with the backup.';

/** Refuses a PostgreSQL database that a server is using or, unless told to overwrite it, that holds anything. */
export async function assertReplaceable(source: DataSource, overwrite: boolean): Promise<void> {
  await assertUsable(poolOf(source));
  const { rows } = await poolOf(source).query<{ hasData: boolean; isInUse: boolean }>(`
    SELECT EXISTS (SELECT FROM pg_class WHERE relnamespace = 'public'::regnamespace) AS "hasData",
      EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND application_name = current_setting('application_name')) AS "isInUse"`);
  if (rows[0]?.hasData && !overwrite) throw new OperatorError(DATA_EXISTS);
  if (rows[0]?.isInUse)
    throw new OperatorError('Another Beamdesk process is using this database. Stop it first.');
}

/**
 * Replaces the database in one transaction: the schema as the backup knew it, its rows, then the later migrations.
 * Files are only ever added, and before the commit, so a failure leaves the old installation as it was.
 */
export async function loadBackup(file: string, source: DataSource, storage: Storage): Promise<void> {
  await installJobTables(poolOf(source));
  await changeSchema(source, async (runner) => {
    const client = (await runner.connect()) as PoolClient;
    const entries = readArchive(file);
    const manifest = await readJson<Manifest>((await entries.next()).value as Entry);
    await rebuildSchema(runner, client, manifest);

    const pool = new FilePool(dirname(file));
    await withBareTables(client, manifest.tables, async () => {
      for await (const entry of entries) {
        const { name, content } = entry;
        if (name.startsWith(ENTRY.tables)) await loadBatch(client, manifest.tables, await readJson(entry));
        else if (name === ENTRY.sequences) await loadSequences(client, await readJson(entry));
        else if (name === ENTRY.jobs) await replaceJobs(client, await readJson(entry));
        else if (name.startsWith(ENTRY.files))
          await storage.put(name.slice(ENTRY.files.length), Readable.from(content));
        else for (const key of await readJson<string[]>(entry)) await storage.put(key, await pool.read(key));
      }
    });
    await runMigrations(runner);
  });
  for (const { name } of await listTables(poolOf(source))) {
    await poolOf(source).query(`VACUUM ANALYZE ${source.driver.escape(name)}`);
  }
}

async function rebuildSchema(runner: QueryRunner, client: PoolClient, manifest: Manifest): Promise<void> {
  await client.query(`
    DROP SCHEMA public CASCADE; CREATE SCHEMA public;
    SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres`);
  await runMigrations(runner, manifest.migrations);
  // A row is loaded by the order of its columns, so any difference would put values in the wrong ones.
  const tables = await listTables(client);
  const odd = manifest.tables.find((table) => !tables.some((ours) => isDeepStrictEqual(ours, table)));
  if (odd) throw new OperatorError(`The backup's table ${odd.name} is not as Beamdesk's migrations make it.`);
}
