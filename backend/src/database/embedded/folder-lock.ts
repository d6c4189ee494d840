import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../../config';

/**
 * Two processes on one PGlite folder lose data without a word. The lock is the operating system's, so it ends with
 * the process, however that ends. Returns the way to release it.
 */
export function lockFolder(directory: string): () => void {
  const descriptor = openSync(join(directory, 'lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new OperatorError(
    `Another process is using the database in ${directory}. Stop it first, or set DATABASE_URL to share PostgreSQL.`,
  );
}
