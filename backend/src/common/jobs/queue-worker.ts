import type PgBoss from 'pg-boss';
import type { Log } from '../http';
import type { Queue } from './queue';

/** Runs one queue's jobs in this process. A slow job holds only its own place. */
export class QueueWorker<Data extends object> {
  private readonly lanes = new Set<Promise<void>>();
  private isStopped = false;

  constructor(
    private readonly queue: Queue<Data>,
    private readonly handler: (data: Data) => unknown,
    private readonly boss: PgBoss,
    private readonly log: Log,
  ) {}

  /** Looks for a due job, if there is room for one. Each job found makes it look for another. */
  wake(): void {
    if (this.isStopped || this.lanes.size >= this.queue.options.concurrency) return;
    const lane: Promise<void> = this.runUntilEmpty()
      .catch((error: unknown) =>
        this.log.failure('a job could not be settled', error, { queue: this.queue.name }),
      )
      .finally(() => this.lanes.delete(lane));
    this.lanes.add(lane);
  }

  async idle(): Promise<void> {
    while (this.lanes.size > 0) await Promise.all(this.lanes);
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.idle();
  }

  private async runUntilEmpty(): Promise<void> {
    const { name } = this.queue;
    while (!this.isStopped) {
      const [job] = await this.boss.fetch<Data>(name);
      if (!job) return;
      this.wake();
      try {
        await this.handler(job.data);
      } catch (error) {
        this.log.failure('a job failed', error, { queue: name, job: job.id });
        await this.boss.fail(name, job.id);
        continue;
      }
      await this.boss.complete(name, job.id);
    }
  }
}
