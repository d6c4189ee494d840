import { setTimeout as sleep } from 'node:timers/promises';
import { type HttpStaff, Refusal } from './http-staff';

const MAX_CALLS_PER_WRITER = 5000;

/** Writers that create orders on a loopback server until stopped, and note what it acknowledged. */
export function writeOrders(writers: HttpStaff[], customerId: number) {
  const acknowledged: { id: number; order_number: string }[] = [];
  /** The code of each refusal, or 'no reply'. */
  const failures = new Set<string>();
  let isStopped = false;
  const running = writers.map(async (staff) => {
    for (let call = 0; call < MAX_CALLS_PER_WRITER && !isStopped; call++) {
      try {
        const { id, order_number } = await staff.createOrder({ customer_id: customerId });
        acknowledged.push({ id, order_number });
      } catch (error) {
        failures.add(error instanceof Refusal ? error.body.code : 'no reply');
        await sleep(50);
      }
    }
  });
  return {
    acknowledged,
    failures,
    /** Resolves once this many more orders have been acknowledged. */
    async more(count: number) {
      const target = acknowledged.length + count;
      await until(() => acknowledged.length >= target);
    },
    async stop() {
      isStopped = true;
      await Promise.all(running);
    },
  };
}

export async function expectOrdersKept(
  staff: HttpStaff,
  acknowledged: { id: number; order_number: string }[],
) {
  const stored = new Map(
    (await staff.get('/aftersales-orders/')).map((order) => [order.id, order.order_number]),
  );
  expect(acknowledged.filter(({ id, order_number }) => stored.get(id) !== order_number)).toEqual([]);
  expect(new Set(acknowledged.map(({ id }) => id)).size).toBe(acknowledged.length);
}

/** Waits for a condition, for a minute at most. A check that throws counts as not yet. */
export async function until(check: () => unknown) {
  let last: unknown;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    try {
      if (await check()) return;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`Gave up waiting for ${check}`, { cause: last });
}
