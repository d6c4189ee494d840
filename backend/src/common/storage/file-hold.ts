import type { Pool } from 'pg';
import { raw, sql, type Tx } from '../records';

const LOCK = `hashtext('beamdesk files')`;

/** The embedded database can't spare its one connection for a lock, and has no other process to tell. */
let holdsInThisProcess = 0;

/** While `work` runs, no process deletes a file that a record has named. */
export async function holdingFiles(pool: Pool, work: () => Promise<void>): Promise<void> {
  const client = pool.options.max > 1 ? await pool.connect() : undefined;
  holdsInThisProcess++;
  try {
    await client?.query(`SELECT pg_advisory_lock_shared(${LOCK})`);
    await work();
  } finally {
    holdsInThisProcess--;
    // This fails only on a lost connection, which has let go of the lock.
    await client?.query(`SELECT pg_advisory_unlock_shared(${LOCK})`).catch(() => undefined);
    client?.release();
  }
}

export async function areFilesHeld(tx: Tx): Promise<boolean> {
  return (
    holdsInThisProcess > 0 || !(await tx.value<boolean>(sql`SELECT pg_try_advisory_xact_lock(${raw(LOCK)})`))
  );
}
