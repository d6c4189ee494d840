import { NOW, sql, type Sql } from '../records';
import type { Queue } from './queue';

/**
 * Writes to pg-boss's table directly, so that queueing can be part of a larger statement.
 * It takes a job only once the start time has passed, hence the millisecond; and by default it drops a job that has
 * waited two weeks, as one in a restored backup may have. A second job with the same `id` is ignored.
 */
export function insertJobs(
  { name, options }: Queue<object>,
  rows: Sql,
  { runAt, id }: { runAt?: Date; id?: string } = {},
): Sql {
  return sql`
    INSERT INTO pgboss.job (id, name, data, start_after, keep_until, expire_in, retry_limit, retry_delay, retry_backoff, policy)
    SELECT coalesce(${id ?? null}::uuid, gen_random_uuid()), ${name}, data,
      ${runAt ?? NOW}::timestamptz - interval '1 millisecond', ${NOW} + interval '10 years',
      make_interval(secs => ${options.timeoutSeconds}), ${options.retries}, 10, true, 'standard'
    FROM (${rows}) queued (data)
    ON CONFLICT DO NOTHING`;
}
