import { AppError } from '../errors';

/** Runs work that holds a whole file in memory, and refuses it while `limit` others are under way. */
export function atMost(limit: number): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let running = 0;
  return async (work) => {
    if (running >= limit) throw new AppError('server.busy', { retryAfter: 10 });
    running += 1;
    try {
      return await work();
    } finally {
      running -= 1;
    }
  };
}
