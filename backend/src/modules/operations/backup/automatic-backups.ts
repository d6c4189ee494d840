import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DateTime } from 'luxon';
import type { DataSource } from 'typeorm';
import { openStorage, removeAbandonedDrafts } from '../../../common/storage';
import { type Config, OperatorError } from '../../../config';
import { FilePool } from './file-pool';
import { readContents } from './verify-backup';
import { type BackupSubject, writeBackup } from './write-backup';

type Occasion = 'daily' | 'before-migration';

/** Anything else in the folder is the operator's, and is left alone. */
const AUTOMATIC = /^(daily|before-migration)-\d{8}T\d{6}Z\.tar$/;

/** Writes a backup to the backup folder. Only when it is whole are the oldest of its kind removed. */
export async function backUpAndRotate(subject: BackupSubject, occasion: Occasion): Promise<string> {
  const { directory, keep } = subject.config.backups;
  const time = DateTime.fromJSDate(subject.now, { zone: 'utc' }).toFormat("yyyyMMdd'T'HHmmss'Z'");
  const name = `${occasion}-${time}.tar`;
  const pool = new FilePool(directory);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await removeAbandonedDrafts(directory);
  await writeBackup(subject, join(directory, name), pool);

  const all = (await readdir(directory)).filter((other) => AUTOMATIC.test(other));
  const earlier = all.filter((other) => other.startsWith(occasion) && other !== name).sort();
  const expired = earlier.reverse().slice(keep - 1);
  for (const other of expired) await rm(join(directory, other));

  const needed = new Set<string>();
  for (const other of all.filter((other) => !expired.includes(other))) {
    // A damaged archive can't be restored, so it needs no files.
    const contents = await readContents(join(directory, other)).catch((error: Error) => {
      if ('syscall' in error) throw error;
    });
    for (const key of contents?.pooledFiles ?? []) needed.add(key);
  }
  await pool.keepOnly(needed);
  return join(directory, name);
}

export async function backUpBeforeMigration(source: DataSource, config: Config): Promise<void> {
  if (config.backups.keep === 0) return;
  const subject = { source, config, storage: await openStorage(config), now: new Date() };
  const file = await backUpAndRotate(subject, 'before-migration').catch((error: Error) => {
    throw new OperatorError(
      `The database was not migrated, because the backup before it failed: ${error.message}`,
    );
  });
  if (config.logLevel !== 'silent') console.log(`Backed up to ${file} before migrating the database.`);
}
