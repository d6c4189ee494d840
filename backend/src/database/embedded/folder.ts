import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { flushToDisk } from '../../common/storage/flush-to-disk';
import { OperatorError } from '../../config';

export const clusterIn = (dataDir: string): string => join(dataDir, 'database', 'pgdata');

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(clusterIn(dataDir));
}

/**
 * Two processes on one PGlite folder lose data without a word. The lock is the operating system's, so it ends with
 * the process, however that ends. Returns the way to release it.
 */
export function lockDatabaseIn(dataDir: string): () => void {
  const folder = dirname(clusterIn(dataDir));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, 'lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new OperatorError(`Another process is using the embedded database in ${dataDir}. Stop it first.`);
}

export async function removeEmbeddedDatabase(dataDir: string): Promise<void> {
  const unlock = lockDatabaseIn(dataDir);
  await remove(clusterIn(dataDir)).finally(unlock);
}

/**
 * Lets `build` make a database in a data folder of its own, then swaps it in. The old one is never opened, so it may
 * be damaged or of another PostgreSQL version, and it stays as it was if `build` fails.
 */
export async function replaceEmbeddedDatabase(
  dataDir: string,
  build: (dataDir: string) => Promise<void>,
): Promise<void> {
  const unlock = lockDatabaseIn(dataDir);
  const cluster = clusterIn(dataDir);
  const draft = join(dirname(cluster), 'draft');
  const replaced = `${cluster}.replaced`;
  try {
    await remove(draft);
    await build(draft);
    await remove(replaced);
    if (existsSync(cluster)) await rename(cluster, replaced);
    await rename(clusterIn(draft), cluster);
    await flushToDisk(dirname(cluster));
    await remove(replaced);
  } finally {
    await remove(draft).finally(unlock);
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}
