import { makeProduct } from '../../../../test/catalogue-factories';
import { makeDevice } from '../../../../test/device-factories';
import { makeCustomer, makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
let order;

async function search(q: string, client = t.admin) {
  return Object.fromEntries(
    (await client.read('/search/', { q })).map(({ resource, hits }) => [resource, hits.length]),
  );
}

beforeAll(async () => {
  const customer = await makeCustomer(t, {
    company_name: '鹏程激光',
    full_name: '曾明',
    phone_number: '13712345678',
  });
  await makeDevice(t, { customer: customer.id, serial_number: 'LM-2026-90817' });
  await makeProduct(t, { name: '紫外激光打标机' });
  order = await makeOrder(t, { company_name: '鹏程激光', phone_number: '137 1234 5678' });
});

describe('the search over everything', () => {
  const CALLER = { customers: 1, 'aftersales-orders': 1, devices: 1 };

  it.each([
    ['鹏', CALLER],
    ['激光', { ...CALLER, 'product-displays': 1 }],
    ['pengcheng', CALLER],
    ['PCJG', CALLER],
    ['5678', CALLER],
    ['zengming', { customers: 1, devices: 1 }],
    ['0817', { devices: 1 }],
    ['无此内容', {}],
  ])('finds %s', async (q, groups) => {
    expect(await search(q)).toEqual(groups);
  });

  it('finds an order by its number, until it is deleted', async () => {
    const { id, order_number } = await makeOrder(t, { details: '振镜异响' });
    expect(await t.admin.read('/search/', { q: order_number })).toMatchObject([
      { hits: [{ id, status: 'pending', facts: expect.arrayContaining(['振镜异响']) }] },
    ]);
    await t.admin.delete(`/aftersales-orders/${id}/`);
    expect(await search(order_number)).toEqual({});
  });

  it('shows only the lists that the caller may view', async () => {
    expect(await search('激光', await t.staff('sales'))).toEqual({ customers: 1 });
    expect(await search('激光', await t.staff('editor'))).toEqual({ 'product-displays': 1 });
    expect(await search(order.order_number, await t.staff())).toEqual({});
  });

  it('gives the newest five, and says that there are more', async () => {
    for (let number = 1; number <= 7; number++) await makeCustomer(t, { company_name: `连锁${number}` });
    const [{ has_more, hits }] = await t.admin.read('/search/', { q: '连锁' });
    expect([has_more, hits.map(({ title }) => title.slice(2)).join('')]).toEqual([true, '76543']);
  });
});
