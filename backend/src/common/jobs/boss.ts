import type { ClientBase } from 'pg';
import PgBoss from 'pg-boss';

type Client = Pick<ClientBase, 'query'>;

/** Lets pg-boss use our pool or transaction. With `now`, its statements read that clock in place of the database's. */
export function bossConnection(client: () => Client, now?: () => Date): PgBoss.Db {
  return {
    executeSql: (text, values) =>
      client().query(now ? text.replaceAll('now()', `'${now().toISOString()}'::timestamptz`) : text, values),
  };
}

/** pg-boss with its own timers off: it stores, locks and retries the jobs, and `Jobs` decides when to look. */
export function bossOn(db: PgBoss.Db): PgBoss {
  return new PgBoss({ db, supervise: false, schedule: false, deleteAfterDays: 1 });
}

/** Creates or upgrades pg-boss's own tables. */
export async function installJobTables(client: Client): Promise<void> {
  await bossOn(bossConnection(() => client)).start();
}

/** Creates those that are missing. Needs a transaction, for the lock: two processes doing this at once deadlock. */
export async function createQueues(client: Client, names: Iterable<string>): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('beamdesk queues'))`);
  const boss = bossOn(bossConnection(() => client));
  const existing = (await boss.getQueues()).map(({ name }) => name);
  for (const name of new Set(names)) if (!existing.includes(name)) await boss.createQueue(name);
}
