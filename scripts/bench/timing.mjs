import { restartDraws } from './draws.mjs';
import { call } from './server.mjs';

const WARM_UP = 8;
const RUNS = 21;
/** A slow case stops early, so that the whole run stays bounded. */
const BUDGET_MS = 1500;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One request at a time. The first few are not counted: they prepare the statement and settle its plan. */
export async function timeCase(origin, { draw, ...facts }) {
  restartDraws();
  const times = [];
  const deadline = performance.now() + BUDGET_MS;
  let reply;
  while (times.length < WARM_UP + RUNS && (times.length === 0 || performance.now() < deadline)) {
    const description = draw();
    const started = performance.now();
    reply = await call(origin, description);
    times.push(performance.now() - started);
  }
  const counted = times.slice(Math.min(WARM_UP, times.length >> 1));
  return {
    ...facts,
    median: median(counted),
    worst: Math.max(...counted),
    status: reply.status,
    bytes: reply.bytes,
  };
}
