import { ORDER_CATEGORY, ORDER_STATUS, PRIORITY } from '@app/contract';
import fc from 'fast-check';
import { makeOrder } from '../../../../test/factories';
import { itOnPostgres, useTestApp } from '../../../../test/test-app';
import { SYSTEM } from '../../../common/access';
import { sql } from '../../../common/records';

const t = useTestApp();
const ORDERS = '/aftersales-orders/';

const kind = fc.record({
  status: fc.constantFrom(...ORDER_STATUS.values),
  priority: fc.constantFrom(...PRIORITY.values),
  category: fc.constantFrom(...ORDER_CATEGORY.values),
});
const filter = fc.record(
  {
    status: fc.subarray([...ORDER_STATUS.values]),
    priority: fc.subarray([...PRIORITY.values], { minLength: 1 }),
    category: fc.subarray([...ORDER_CATEGORY.values], { minLength: 1 }),
    source: fc.constantFrom('staff', 'portal'),
    is_closed: fc.boolean(),
    unassigned: fc.boolean(),
  },
  { requiredKeys: [] },
);

async function expectTrueTotals() {
  for (const each of [{}, ...fc.sample(filter, { seed: 3, numRuns: 60 })]) {
    const reply = await t.admin.get(ORDERS, { filter: JSON.stringify(each), range: '[0,999]' }).expect(200);
    expect([each, Number(reply.headers['content-range'].split('/')[1])]).toEqual([each, reply.body.length]);
  }
}

it('gives true totals after simultaneous creations, changes, refusals, deletions and restorations', async () => {
  const lives = fc.sample(fc.tuple(kind, kind, fc.nat(3)), { seed: 3, numRuns: 40 });
  await Promise.all(
    lives.map(async ([first, next, fate]) => {
      const path = `${ORDERS}${(await makeOrder(t, first)).id}/`;
      expect([200, 409]).toContain((await t.admin.put(path, next)).status);
      if (fate < 2) await t.admin.delete(path).expect(200);
      if (fate === 0) await t.admin.post(`${path}restore/`).expect(200);
    }),
  );
  await expectTrueTotals();
});

it('gives true totals after a statement that changes many orders', async () => {
  for (const fields of fc.sample(kind, { seed: 4, numRuns: 5 })) await makeOrder(t, fields);
  await t.db.rows(sql`UPDATE orders SET source = 'portal', priority = 'low' WHERE id % 2 = 0`);
  await expectTrueTotals();
});

itOnPostgres('lets an order be made while another transaction is changing one of its kind', async () => {
  const { id } = await makeOrder(t);
  await t.db.transaction(SYSTEM, async (tx) => {
    await tx.rows(sql`UPDATE orders SET status = 'processing' WHERE id = ${id}`);
    await makeOrder(t);
  });
  await expectTrueTotals();
});
