import { createHash } from 'node:crypto';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { parseExpression } from 'cron-parser';
import type PgBoss from 'pg-boss';
import { Config } from '../../config';
import { SYSTEM } from '../access';
import { Clock } from '../clock';
import { Log } from '../http';
import { Database, sql, type Sql, type Tx } from '../records';
import { bossConnection, bossOn, createQueues } from './boss';
import { insertJobs } from './insert-jobs';
import { Queue } from './queue';
import { QueueWorker } from './queue-worker';

const POLL_INTERVAL_MS = 2000;
const MAINTENANCE_INTERVAL_MS = 20_000;
const SCHEDULED = new Queue<{ name: string }>('scheduled', { retries: 5, timeoutSeconds: 3 * 60 * 60 });

const one = (data: object): Sql => sql`SELECT ${JSON.stringify(data)}::jsonb`;

interface Schedule {
  cron: string;
  handler: () => unknown;
  queuedFor?: Date;
}

/**
 * Background work, kept in the database and shared by every process. Register handlers in a constructor or in
 * `onModuleInit`. Nothing runs until the server calls `start`, so a test decides when, with `runDue`.
 */
@Injectable()
export class Jobs implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly boss: PgBoss;
  private readonly workers = new Map<string, Pick<QueueWorker<never>, 'wake' | 'idle' | 'stop'>>();
  private readonly schedules = new Map<string, Schedule>();
  private maintainedAt = 0;
  private timer?: NodeJS.Timeout;
  private polling?: Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly log: Log,
  ) {
    this.boss = bossOn(
      bossConnection(
        () => db.client,
        () => clock.now(),
      ),
    );
    this.work(SCHEDULED, ({ name }) => this.schedules.get(name)?.handler());
  }

  work<Data extends object>(queue: Queue<Data>, handler: (data: Data) => unknown): void {
    this.workers.set(queue.name, new QueueWorker(queue, handler, this.boss, this.log));
  }

  /** Runs in one process at each time that `cron` names in the business time zone, or after the next start. */
  schedule(name: string, cron: string, handler: () => unknown): void {
    this.schedules.set(name, { cron, handler });
  }

  /** The job exists only if the transaction commits. */
  async enqueue<Data extends object>(
    tx: Tx,
    queue: Queue<Data>,
    data: Data,
    { runAt = tx.now }: { runAt?: Date } = {},
  ): Promise<void> {
    await tx.rows(insertJobs(queue, one(data), { runAt }));
    if (this.timer) tx.afterCommit(() => this.workers.get(queue.name)?.wake());
  }

  /** A statement, fit for a `WITH`, that queues a job for each row. The rows' one column is the data, as jsonb. */
  enqueueEach<Data extends object>(queue: Queue<Data>, rows: Sql): Sql {
    return insertJobs(queue, rows);
  }

  start(): void {
    const poll = (): void => {
      this.polling ??= this.poll()
        .catch((error: unknown) => this.log.failure('looking for jobs failed', error))
        .finally(() => (this.polling = undefined));
    };
    this.timer = setInterval(poll, POLL_INTERVAL_MS);
  }

  /** Runs what is due by the clock, and what the scheduled jobs among it add, and waits for it. */
  async runDue(): Promise<void> {
    await this.poll();
    for (const worker of this.workers.values()) {
      await worker.idle();
      worker.wake();
      await worker.idle();
    }
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.db.transaction(SYSTEM, (tx) => createQueues(tx.client, this.workers.keys()));
    await this.queueSchedules();
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([this.polling, ...[...this.workers.values()].map((worker) => worker.stop())]);
  }

  private async poll(): Promise<void> {
    const now = this.clock.now().getTime();
    if (Math.abs(now - this.maintainedAt) >= MAINTENANCE_INTERVAL_MS) {
      this.maintainedAt = now;
      await this.boss.maintain();
    }
    await this.queueSchedules();
    for (const worker of this.workers.values()) worker.wake();
  }

  /** Every process queues each schedule's next run under the same id, so it is kept once. */
  private async queueSchedules(): Promise<void> {
    const now = this.clock.now();
    for (const [name, schedule] of this.schedules) {
      if (schedule.queuedFor && schedule.queuedFor > now) continue;
      const runAt = parseExpression(schedule.cron, { currentDate: now, tz: this.config.timeZone })
        .next()
        .toDate();
      const id = createHash('sha256').update(`${name} ${runAt.toISOString()}`).digest('hex').slice(0, 32);
      await this.db.rows(insertJobs(SCHEDULED, one({ name }), { runAt, id }));
      schedule.queuedFor = runAt;
    }
  }
}
