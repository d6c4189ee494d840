import type { ClientBase } from 'pg';
import type PgBoss from 'pg-boss';
import { bossConnection, bossOn, createQueues } from './boss';

/** In the form that pg-boss's own `insert` takes, so that it does not depend on the layout of its tables. */
type WaitingJob = PgBoss.JobInsert;

/** The jobs that have yet to finish, for a backup. */
export async function readWaitingJobs(client: ClientBase): Promise<WaitingJob[]> {
  const { rows } = await client.query<WaitingJob>(`
    SELECT id, name, data, start_after AS "startAfter", keep_until AS "keepUntil", retry_limit AS "retryLimit",
      retry_delay AS "retryDelay", retry_backoff AS "retryBackoff", extract(epoch FROM expire_in)::int AS "expireInSeconds"
    FROM pgboss.job WHERE state < 'completed' ORDER BY created_on, id`);
  return rows;
}

export async function replaceJobs(client: ClientBase, jobs: WaitingJob[]): Promise<void> {
  const boss = bossOn(bossConnection(() => client));
  await boss.clearStorage();
  await createQueues(
    client,
    jobs.map(({ name }) => name),
  );
  await boss.insert(jobs);
}

interface JobCount {
  queue: string;
  state: string;
  count: number;
}

export async function countJobs(client: Pick<ClientBase, 'query'>): Promise<JobCount[]> {
  return (
    await client.query<JobCount>('SELECT name AS queue, state, count(*)::int FROM pgboss.job GROUP BY 1, 2')
  ).rows;
}
