import { until } from '../../../test/load';
import { useTestApp } from '../../../test/test-app';
import { Config } from '../../config';
import { SYSTEM } from '../access';
import { DAY, HOUR, MINUTE } from '../clock';
import { Log } from '../http';
import { sql } from '../records';
import { Jobs, Queue } from '.';

const app = useTestApp({ env: { LOG_LEVEL: 'silent', BACKUP_KEEP: '0' } });

/** The `Jobs` of one more process on the same database. */
async function newProcess(register: (jobs: Jobs) => void) {
  const jobs = new Jobs(app.db, app.clock, app.app.get(Config), app.app.get(Log));
  register(jobs);
  await jobs.onApplicationBootstrap();
  return jobs;
}

async function queueWith(name: string, handler: (data: { n: number }) => unknown, options = {}) {
  const queue = new Queue<{ n: number }>(name, options);
  const jobs = await newProcess((jobs) => jobs.work(queue, handler));
  const enqueue = (n: number, runAt?: Date) =>
    app.db.transaction(SYSTEM, (tx) => jobs.enqueue(tx, queue, { n }, { runAt }));
  return { queue, jobs, enqueue };
}

describe('jobs', () => {
  beforeEach(() => app.clock.set('2026-10-01T00:00:00Z'));

  it('runs a committed job once, and a rolled-back one never', async () => {
    const handler = jest.fn();
    const { queue, jobs, enqueue } = await queueWith('commit', handler);
    await enqueue(1);
    const rolledBack = app.db.transaction(SYSTEM, async (tx) => {
      await jobs.enqueue(tx, queue, { n: 2 });
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');
    await jobs.runDue();
    await jobs.runDue();
    expect(handler.mock.calls).toEqual([[{ n: 1 }]]);
  });

  it('keeps a job until its time, however far off', async () => {
    const handler = jest.fn();
    const { jobs, enqueue } = await queueWith('later', handler);
    await enqueue(1, new Date('2026-10-02T00:00:00Z'));
    app.clock.advance(DAY - 1000);
    await jobs.runDue();
    expect(handler).not.toHaveBeenCalled();
    app.clock.advance(60 * DAY);
    await jobs.runDue();
    expect(handler).toHaveBeenCalledTimes(1);
  });

  it('tries a failing job again after a wait, up to its limit', async () => {
    const handler = jest.fn().mockRejectedValue(new Error('down'));
    const { jobs, enqueue } = await queueWith('failing', handler, { retries: 2 });
    await enqueue(1);
    const tries = [];
    for (const wait of [0, 1000, HOUR, HOUR, HOUR]) {
      app.clock.advance(wait);
      await jobs.runDue();
      tries.push(handler.mock.calls.length);
    }
    expect(tries).toEqual([1, 1, 2, 3, 3]);
  });

  it('takes over a job whose process died while running it', async () => {
    const hanging = jest.fn(() => new Promise(() => {}));
    const dead = await queueWith('orphan', hanging);
    await dead.enqueue(1);
    void dead.jobs.runDue();
    await until(() => hanging.mock.calls.length > 0);

    const handler = jest.fn();
    const { jobs } = await queueWith('orphan', handler);
    await jobs.runDue();
    expect(handler).not.toHaveBeenCalled();
    for (const wait of [2 * MINUTE, MINUTE]) {
      app.clock.advance(wait);
      await jobs.runDue();
    }
    expect(handler).toHaveBeenCalledTimes(1);
  });

  it('gives each job to one of two processes that start together', async () => {
    const seen: number[] = [];
    const [first, second] = await Promise.all([1, 2].map(() => queueWith('shared', ({ n }) => seen.push(n))));
    await app.db.rows(
      first.jobs.enqueueEach(
        first.queue,
        sql`SELECT jsonb_build_object('n', n) FROM generate_series(1, 30) n`,
      ),
    );
    await Promise.all([first.jobs.runDue(), second.jobs.runDue()]);
    expect(seen.sort((a, b) => a - b)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  });

  it('runs a schedule once among all processes, in the business zone, and once for a time it missed', async () => {
    const handler = jest.fn();
    const start = () => newProcess((jobs) => jobs.schedule('nightly', '0 3 * * *', handler));
    const processes = [await start(), await start()];
    const runsBy = async (time: string) => {
      app.clock.set(time);
      for (const jobs of processes) await jobs.runDue();
      return handler.mock.calls.length;
    };
    expect(await runsBy('2026-10-02T02:59:00+08:00')).toBe(0);
    expect(await runsBy('2026-10-02T03:00:00+08:00')).toBe(1);
    expect(await runsBy('2026-10-02T04:00:00+08:00')).toBe(1);
    expect(await runsBy('2026-10-09T12:00:00+08:00')).toBe(2);
  });
});
