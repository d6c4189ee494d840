import type { PoolClient } from 'pg';
import type { DataSource } from 'typeorm';
import { readWaitingJobs } from '../../../common/jobs';
import { CACHE_FOLDER, holdingFiles, type Storage, type StoredFile } from '../../../common/storage';
import { type Config, OperatorError, VERSION } from '../../../config';
import { checkedMigrations, poolOf, SCHEMA_LOCK } from '../../../database';
import { type Entry, jsonEntry, writeArchive } from './archive';
import { listTables, readBatches, readSequences } from './dump-tables';
import type { FilePool } from './file-pool';
import { ENTRY, FORMAT, type Manifest } from './layout';

export interface BackupSubject {
  source: DataSource;
  storage: Storage;
  config: Config;
  now: Date;
}

/**
 * The database as of one instant, then the files. Every file that those rows name is still there by then: it was
 * stored before its row, and `FileDisposal` waits for the hold to end. With a pool, the files go there.
 */
export function writeBackup(subject: BackupSubject, file: string, pool?: FilePool): Promise<void> {
  async function* entries(): AsyncIterable<Entry> {
    yield* snapshotEntries(subject);
    yield* pool ? pooledFileEntries(subject.storage, pool) : fileEntries(subject.storage);
  }
  return holdingFiles(poolOf(subject.source), () => writeArchive(file, entries()));
}

async function* snapshotEntries(subject: BackupSubject): AsyncIterable<Entry> {
  const runner = subject.source.createQueryRunner();
  const client = (await runner.connect()) as PoolClient;
  try {
    // Taken before the snapshot, which must not predate a migration that it waited for.
    await client.query(`SELECT pg_advisory_lock_shared(${SCHEMA_LOCK})`);
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await client.query(
      `SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3`,
    );
    yield* databaseEntries(client, subject);
  } finally {
    // This fails only on a lost connection, which has let go of both.
    await client.query(`ROLLBACK; SELECT pg_advisory_unlock_shared(${SCHEMA_LOCK})`).catch(() => undefined);
    await runner.release();
  }
}

async function* databaseEntries(client: PoolClient, { config, now }: BackupSubject): AsyncIterable<Entry> {
  const migrations = await checkedMigrations(client, config);
  if (migrations.length === 0) throw new OperatorError('The database is empty: there is nothing to back up.');
  const manifest: Manifest = {
    format: FORMAT,
    version: VERSION,
    createdAt: now.toISOString(),
    appSecret: config.appSecret,
    migrations,
    tables: await listTables(client),
  };
  yield jsonEntry(ENTRY.manifest, manifest);
  for (const { name } of manifest.tables) {
    let count = 0;
    for await (const batch of readBatches(client, name)) {
      yield jsonEntry(`${ENTRY.tables}${name}/${++count}.json.gz`, batch);
    }
  }
  yield jsonEntry(ENTRY.sequences, await readSequences(client));
  yield jsonEntry(ENTRY.jobs, await readWaitingJobs(client));
}

async function* originals(storage: Storage): AsyncIterable<StoredFile> {
  for await (const file of storage.list()) if (!file.key.startsWith(`${CACHE_FOLDER}/`)) yield file;
}

async function* fileEntries(storage: Storage): AsyncIterable<Entry> {
  for await (const { key, size } of originals(storage)) {
    const content = await storage.read(key);
    if (content) yield { name: ENTRY.files + key, size, content };
  }
}

async function* pooledFileEntries(storage: Storage, pool: FilePool): AsyncIterable<Entry> {
  const keys: string[] = [];
  for await (const { key } of originals(storage)) if (await pool.add(key, storage)) keys.push(key);
  yield jsonEntry(ENTRY.pooledFiles, keys);
}
