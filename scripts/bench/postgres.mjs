import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** `start` gives the URL of a new PostgreSQL server on this port, and `remove` ends and deletes it. */
export const scratchPostgres = (action, port) =>
  execFileSync(join(import.meta.dirname, '../scratch-postgres.sh'), [action, port], {
    encoding: 'utf8',
  }).trim();
