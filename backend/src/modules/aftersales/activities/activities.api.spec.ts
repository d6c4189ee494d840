import { bodyOf } from '../../../../test/client';
import { makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const BASE = '/aftersales-order-activities/';

it('lets staff add, change and delete an activity of their own', async () => {
  const [order, manager] = [await makeOrder(t, { company_name: '甲公司' }), await t.staff('service_manager')];
  const made = await manager.create(BASE, {
    after_sales_order: order.id,
    type: 'other',
    subject: '客户催促',
    object_id: 2_147_483_647,
  });
  expect(made).toMatchObject({
    operator: { id: manager.id },
    as_order_company_name: '甲公司',
    is_system: false,
    description: '',
  });
  expect(await bodyOf(manager.put(`${BASE}${made.id}/`, { ...made, description: '第二次' }))).toEqual({
    ...made,
    description: '第二次',
    revision: 2,
  });
  expect((await manager.read(BASE, { q: '甲公司' })).map(({ subject }) => subject)).toEqual([
    '客户催促',
    '创建工单',
  ]);
  await manager.put(`${BASE}${made.id}/`, { subject: '长'.repeat(151) }).expect(400);
  await manager.delete(`${BASE}${made.id}/`).expect(200);
  await manager.get(`${BASE}${made.id}/`).expect(404);
});

it('lets only a superuser touch what the system wrote', async () => {
  const [order, manager] = [await makeOrder(t), await t.staff('service_manager')];
  const english = t.admin.with({ 'Accept-Language': 'en' });
  const [written] = await english.read(BASE, { after_sales_order: order.id });
  await manager.put(`${BASE}${written.id}/`, { subject: '改写' }).expect(403);
  await manager.delete(`${BASE}${written.id}/`).expect(403);

  expect(await bodyOf(english.put(`${BASE}${written.id}/`, written))).toEqual(written);
  expect((await bodyOf(english.put(`${BASE}${written.id}/`, { subject: '改写' }))).subject).toBe('改写');
  await t.admin.delete(`${BASE}${written.id}/`).expect(200);
});

it('pages the feed, with links that keep the filters', async () => {
  const order = await makeOrder(t);
  for (const subject of ['一', '二', '三', '四'])
    await t.admin.create(BASE, { after_sales_order: order.id, subject });
  const page = (number) =>
    t.admin.get('/p/as_order_activities/', { after_sales_order: order.id, page_size: 2, page: number });
  const url = `${t.origin}/api/p/as_order_activities/?after_sales_order=${order.id}&page_size=2`;

  const second = await bodyOf(page(2));
  expect(second).toMatchObject({ count: 5, previous: url, next: `${url}&page=3` });
  expect(second.results.map(({ subject }) => subject)).toEqual(['二', '一']);
  expect((await bodyOf(page(1))).previous).toBeNull();
  expect((await bodyOf(page(3))).next).toBeNull();
  await page(4).expect(404);
  await page(0).expect(400);
});
