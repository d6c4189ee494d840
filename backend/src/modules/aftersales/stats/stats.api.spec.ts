import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

it('counts an order in the business month that it was made, by its present status', async () => {
  t.clock.set('2026-09-30T15:59:59Z');
  const september = await makeOrder(t);
  t.clock.set('2026-09-30T16:30:00Z');
  const october = await makeOrder(t);
  await t.admin
    .post(`/aftersales-orders/${september.id}/change_status/`, { status: 'cancelled' })
    .expect(200);

  const stats = await t.admin.read('/aftersales-orders/stats/');
  expect(stats.monthly_stats).toHaveLength(12);
  expect(stats.monthly_stats[0]).toEqual({ month: '2025-11', open: 0, closed: 0, total: 0 });
  expect(stats.monthly_stats.slice(-2)).toEqual([
    { month: '2026-09', open: 0, closed: 1, total: 1 },
    { month: '2026-10', open: 1, closed: 0, total: 1 },
  ]);
  expect(stats).toMatchObject({
    current_month: { open: 1, closed: 0, total: 1 },
    open: [{ id: october.id }],
    closed: [{ id: september.id }],
  });
  expect(await t.admin.read('/aftersales-orders/monthly_stats/')).toEqual(stats.monthly_stats);
  expect(
    await t.admin.read('/aftersales-orders/', { created_from: '2026-10-01', created_to: '2026-10-01' }),
  ).toHaveLength(1);
});

it('holds the newest 100 open orders beside the full count', async () => {
  t.clock.set('2026-10-20T00:00:00Z');
  await Promise.all(Array.from({ length: 101 }, () => makeOrder(t)));
  const { open, open_count } = await t.admin.read('/aftersales-orders/stats/');
  expect([open.length, open_count]).toEqual([100, 102]);
});

it('gives a manager’s figures, each agreeing with the list behind it', async () => {
  const at = (time) => t.clock.set(`2026-11-${time}:00+08:00`);
  const [customer, engineer] = [await makeCustomer(t), await t.staff('engineer')];
  const product = await t.admin.create('/product-displays/', { name: '打标机', tags: ['打标'] });
  const device = await t.admin.create('/devices/', {
    customer: customer.id,
    serial_number: 'SN-1',
    product: product.id,
  });
  at('02T09:00');
  const quick = await makeOrder(t, {
    device_id: device.id,
    category: 'hardware',
    served_by_ids: [engineer.id],
  });
  const slow = await makeOrder(t, { priority: 'high', served_by_ids: [engineer.id, t.admin.id] });
  await makeOrder(t, { served_by_ids: [engineer.id] });
  await t.admin.delete(`/aftersales-orders/${(await makeOrder(t)).id}/`).expect(200);
  for (const [time, order] of [
    ['02T11:00', quick],
    ['03T11:00', slow],
  ]) {
    at(time);
    const work = { content: '修好了', problem_category: 'HARDWARE', resolution_status: 'RESOLVED' };
    await engineer.post(`/aftersales-orders/${order.id}/finish/`, work).expect(200);
  }
  await (await t.customer(customer)).post(`/cust-as-order/${quick.id}/rate/`, { rating: 4 }).expect(200);

  const figures = await t.admin.read('/aftersales-orders/dashboard/', {
    from: '2026-11-02',
    to: '2026-11-02',
  });
  expect(figures).toMatchObject({
    opened: { count: 3 },
    completed: { count: 2 },
    still_open: { count: 1 },
    overdue: { count: 1 },
    late: { count: 1 },
    response_hours: { value: 6 },
    resolution_hours: { value: 6 },
    on_time_share: { value: 0.5 },
    rating: { value: 4, count: 1 },
    by_engineer: [
      { count: 3, open: { count: 1 } },
      { count: 1, open: { count: 0 } },
    ],
    by_model: [{ name: '打标机', count: 1 }],
    by_category: [{ count: 1 }, { count: 0 }, { count: 2 }],
  });
  for (const { count, filter } of [
    ...Object.values<any>(figures).flat(),
    ...figures.by_engineer.map(({ open }) => open),
  ]) {
    expect([
      filter,
      (await t.admin.read('/aftersales-orders/', { filter: JSON.stringify(filter) })).length,
    ]).toEqual([filter, count]);
  }
});

it('has no averages for an empty period, and refuses one that ends before it starts', async () => {
  const empty = await t.admin.read('/aftersales-orders/dashboard/', { to: '2020-01-01' });
  expect(empty).toMatchObject({
    opened: { count: 0 },
    on_time_share: { value: null },
    rating: { value: null },
    by_engineer: [],
  });
  expect(
    (
      await bodyOf(
        t.admin.get('/aftersales-orders/dashboard/', { from: '2026-02-02', to: '2026-02-01' }),
        400,
      )
    ).errors,
  ).toHaveProperty('to');
});
