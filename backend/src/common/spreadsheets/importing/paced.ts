import { setImmediate } from 'node:timers/promises';

/** Other requests wait no longer than this, in milliseconds, for their turn. */
const SLICE = 4;

/** Does some work for each item, and lets the server answer others in between. */
export async function paced<Item>(
  items: Iterable<Item>,
  work: (item: Item) => void,
  onPause?: (done: number) => void,
): Promise<void> {
  let done = 0;
  let pauseAt = performance.now() + SLICE;
  for (const item of items) {
    work(item);
    done += 1;
    if (performance.now() < pauseAt) continue;
    onPause?.(done);
    await setImmediate();
    pauseAt = performance.now() + SLICE;
  }
}
