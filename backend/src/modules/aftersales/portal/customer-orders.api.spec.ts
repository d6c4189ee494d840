import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder, orderFields } from '../../../../test/factories';
import { itOnPostgres, useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const BASE = '/cust-as-order/';
const logIn = async (fields = {}) => t.customer(await makeCustomer(t, fields));
const file = (customer, fields = {}) => customer.create(BASE, orderFields({ is_urgent: false, ...fields }));
const move = ({ id }, status) => t.admin.post(`/aftersales-orders/${id}/change_status/`, { status });

it('files an order for the customer, taking only what a customer may set', async () => {
  const customer = await logIn({ company_name: '甲公司', address: '苏州' });
  const order = await file(customer, {
    is_urgent: true,
    status: 'completed',
    priority: 'low',
    internal_notes: 'x',
    customer_id: 999,
  });
  expect(order).toMatchObject({
    status: 'pending',
    is_urgent: true,
    company_name: '甲公司',
    address: '苏州',
    category_display: '其他',
  });
  expect(await t.admin.read(`/aftersales-orders/${order.id}/`)).toMatchObject({
    priority: 'high',
    source: 'portal',
    internal_notes: '',
    customer_id: customer.id,
  });
  expect(Object.keys((await bodyOf(customer.post(BASE, orderFields()), 400)).errors)).toEqual(['is_urgent']);
});

it('never shows staff’s priority, in a field, a filter or a sort', async () => {
  const customer = await logIn();
  const order = await file(customer);
  await t.admin.put(`/aftersales-orders/${order.id}/`, { priority: 'high' }).expect(200);
  expect(await customer.read(`${BASE}${order.id}/`)).toEqual(order);
  await customer.get(BASE, { priority: 'high' }).expect(400);
  await customer.get(BASE, { sort: '["priority","ASC"]' }).expect(400);
});

it('lists the customer’s own orders, and the newest five as recent', async () => {
  const customer = await logIn();
  await file(await logIn());
  const ids = [];
  for (let count = 0; count < 6; count++) ids.unshift((await makeOrder(t, { customer_id: customer.id })).id);
  expect((await customer.read(BASE)).map(({ id }) => id)).toEqual(ids);
  expect((await customer.read(`${BASE}recent/`)).map(({ id }) => id)).toEqual(ids.slice(0, 5));
});

it('shows progress, parcels, summaries and what was written to the customer', async () => {
  const customer = await logIn();
  const { id: after_sales_order } = await file(customer);
  await move({ id: after_sales_order }, 'processing').expect(200);
  await t.admin.create('/aftersales-order-logistics/', {
    after_sales_order,
    type: 'outbound',
    company: 'jd',
    tracking_number: 'JD1',
  });
  await t.admin.create('/aftersales-order-reports/', {
    after_sales_order,
    problem_category: 'OTHER',
    resolution_status: 'RESOLVED',
    customer_summary: '已修复',
  });
  await t.admin.create('/aftersales-order-messages/', { after_sales_order, body: '内部商量' });
  const reply = await t.admin.create('/aftersales-order-messages/', {
    after_sales_order,
    body: '明天到',
    is_public: true,
  });
  await customer.create(`${BASE}${after_sales_order}/messages/`, { body: '好的' });

  expect(await customer.read(`${BASE}${after_sales_order}/`)).toMatchObject({
    progress: [{ status: 'pending' }, { status: 'processing', status_display: '处理中' }],
    logistics: [{ company_display: '京东物流', tracking_number: 'JD1' }],
    summaries: [{ customer_summary: '已修复' }],
    messages: [
      { sender: 'staff', body: '明天到' },
      { sender: 'customer', body: '好的' },
    ],
  });
  await t.admin.delete(`/aftersales-order-messages/${reply.id}/`).expect(200);
  expect(
    (await t.admin.read('/aftersales-order-messages/', { after_sales_order })).map(({ body }) => body),
  ).toEqual(['好的', '内部商量']);
});

it('cancels only while the order is pending', async () => {
  const customer = await logIn();
  const [pending, started] = [await file(customer), await file(customer)];
  await move(started, 'processing').expect(200);
  expect(await bodyOf(customer.post(`${BASE}${pending.id}/cancel/`))).toMatchObject({
    status: 'cancelled',
    is_closed: true,
  });
  expect((await bodyOf(customer.post(`${BASE}${started.id}/cancel/`), 409)).code).toBe('order.not_pending');
});

itOnPostgres('lets either a cancellation or a completion win, never both', async () => {
  const customer = await logIn();
  for (let round = 0; round < 10; round++) {
    const order = await file(customer);
    const replies = await Promise.all([
      customer.post(`${BASE}${order.id}/cancel/`),
      move(order, 'completed'),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
});

it('takes one rating, after completion', async () => {
  const customer = await logIn();
  const order = await file(customer);
  const rate = (rating) => customer.post(`${BASE}${order.id}/rate/`, { rating, rating_comment: '很快' });
  expect((await bodyOf(rate(5), 409)).code).toBe('order.not_completed');
  await move(order, 'completed').expect(200);
  await rate(6).expect(400);
  expect(await bodyOf(rate(5))).toMatchObject({ rating: 5, rating_comment: '很快' });
  expect((await bodyOf(rate(1), 409)).code).toBe('order.already_rated');
});

it('lets a customer read or change nothing of another’s', async () => {
  const [owner, stranger] = [await logIn(), await logIn()];
  const device = await t.admin.create('/devices/', { customer: owner.id, serial_number: 'SN-OWN' });
  const order = await file(owner, { device_id: device.id, details: '独有的描述' });
  await stranger.get(`${BASE}${order.id}/`).expect(404);
  for (const [action, body] of [
    ['cancel', {}],
    ['rate', { rating: 1 }],
    ['messages', { body: '你好' }],
  ] as const) {
    await stranger.post(`${BASE}${order.id}/${action}/`, body).expect(404);
  }
  for (const query of [{ id: order.id }, { q: '独有' }, { device: device.id }])
    expect(await stranger.read(BASE, query)).toEqual([]);
  const refusals = await Promise.all(
    [device.id, 999_999].map((device_id) =>
      bodyOf(stranger.post(BASE, orderFields({ is_urgent: true, device_id })), 400),
    ),
  );
  expect(refusals[0]).toEqual(refusals[1]);
  expect(await owner.read(`${BASE}${order.id}/`)).toEqual(order);
});
