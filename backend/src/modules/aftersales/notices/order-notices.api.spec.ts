import { NOTICE_EVENT, NOTIFICATION_PREFERENCE } from '@app/contract';
import { makeCustomer, makeOrder, orderFields } from '../../../../test/factories';
import { useNoticeApp } from '../../../../test/notice-factories';
import { MINUTE } from '../../../common/clock';

const { t, services, wechat, makeChannel, runJobs, after, bindWechat } = useNoticeApp();

const titles = async (staff) =>
  (await staff.with({ 'Accept-Language': 'en' }).read('/notices/')).map(({ title }) => title);
const act = (order, action: string, body: object) =>
  t.admin.post(`/aftersales-orders/${order.id}/${action}/`, body).expect(200);
const add = (order, what: string, body: object) =>
  t.admin.create(`/aftersales-order-${what}/`, { after_sales_order: order.id, ...body });

async function submit(fields: object = {}) {
  const row = await makeCustomer(t);
  const customer = await t.customer(row);
  return {
    row,
    customer,
    order: await customer.create('/cust-as-order/', orderFields({ is_urgent: false, ...fields })),
  };
}

/** Each gets an order of the engineer's, and does one thing that the preference governs. */
const CAUSES = {
  submission: () => submit(),
  status_change: (order) => act(order, 'change_status', { status: 'completed' }),
  personnel_assignment: (order) => act(order, 'assign_server', { server: t.admin.id }),
  logistics: (order) => add(order, 'logistics', { type: 'outbound' }),
  service_log: (order) => add(order, 'service-logs', { type: 'phone_call', content: '已回电' }),
  assigned_to_me: async (_order, engineer) =>
    act(await makeOrder(t), 'assign_server', { server: engineer.id }),
};

it.each(NOTIFICATION_PREFERENCE.values)('lets the %s preference govern its notice', async (preference) => {
  const engineer = await t.staff('engineer');
  for (const wanted of [true, false]) {
    await engineer
      .put(`/users/${engineer.id}/update_settings/`, { notification_preferences: { [preference]: wanted } })
      .expect(200);
    const order = await makeOrder(t, { served_by_ids: [engineer.id] });
    await engineer.post('/notices/mark_all_read/').expect(200);
    await CAUSES[preference](order, engineer);
    expect(await engineer.read('/notices/unread_count/')).toEqual({ unread: wanted ? 1 : 0 });
  }
});

it('tells the team of what a customer submits, and only the assignees of what staff enter', async () => {
  const [assigned, other, viewer] = [
    await t.staff('engineer'),
    await t.staff('engineer'),
    await t.staff('viewer'),
  ];
  const entered = await makeOrder(t, { company_name: '甲公司', served_by_ids: [assigned.id, t.admin.id] });
  const { order } = await submit({ company_name: '乙公司', is_urgent: true });
  const submitted = `Urgent new order ${order.order_number} 乙公司`;
  expect(await titles(assigned)).toEqual([
    submitted,
    expect.stringMatching(`^Assigned to .+, .+: ${entered.order_number} 甲公司$`),
  ]);
  expect([await titles(other), await titles(t.admin), await titles(viewer)]).toEqual([
    [submitted],
    [submitted],
    [],
  ]);
});

it('tells each person once when the assignees change', async () => {
  const [stays, leaves, joins] = [
    await t.staff('engineer'),
    await t.staff('engineer'),
    await t.staff('engineer'),
  ];
  const order = await makeOrder(t, { served_by_ids: [stays.id, leaves.id] });
  await t.admin.put(`/aftersales-orders/${order.id}/`, { served_by_ids: [stays.id, joins.id] }).expect(200);
  const [changed, assigned] = [/^Assignees changed/, /^Assigned to/].map((pattern) =>
    expect.stringMatching(pattern),
  );
  expect([await titles(stays), await titles(leaves), await titles(joins)]).toEqual([
    [changed, assigned],
    [changed, assigned],
    [assigned],
  ]);
});

it('gives a customer’s message to the assignees, or to the team while there is none who can read it', async () => {
  const [assigned, other] = [await t.staff('engineer'), await t.staff('engineer')];
  const { customer, order } = await submit();
  const write = (body: string) => customer.create(`/cust-as-order/${order.id}/messages/`, { body });
  const heard = async (staff) =>
    (await staff.read('/notices/', { event: 'order.customer_wrote' })).map(({ body }) => body);
  await write('one');
  await act(order, 'assign_server', { server: assigned.id });
  await write('two');
  expect(await heard(assigned)).toEqual(['two', 'one']);
  await t.admin.put(`/users/${assigned.id}/`, { is_active: false }).expect(200);
  await write('three');
  await act(order, 'assign_server', { server: (await t.staff('sales')).id });
  await write('four');
  expect(await heard(other)).toEqual(['four', 'three', 'one']);
});

it('keeps a service log from an assignee who may read only orders', async () => {
  await t.admin.create('/roles/', { name: 'orders_only', permissions: ['aftersales.view_order'] });
  const staff = await t.staff('orders_only');
  await add(await makeOrder(t, { served_by_ids: [staff.id] }), 'service-logs', {
    type: 'internal_note',
    content: '内部',
  });
  expect(await titles(staff)).toEqual([expect.stringMatching(/^Assigned/)]);
});

it('sends the customer status changes and replies, but no internal note and nothing of their own doing', async () => {
  await makeChannel('wechat', { events: ['order.status_changed', 'order.staff_replied'] });
  const { row, customer, order } = await submit();
  await bindWechat(row);
  await add(order, 'messages', { body: '内部备注', is_public: false });
  await add(order, 'messages', { body: '明天上门', is_public: true });
  await customer.post(`/cust-as-order/${order.id}/cancel/`).expect(200);
  await runJobs();
  await act(order, 'change_status', { status: 'processing' });
  await runJobs();
  expect(
    wechat.messages.map(({ data }) => [data.character_string1.value, data.phrase2.value, data.thing3.value]),
  ).toEqual([
    [order.order_number, '待处理', '明天上门'],
    [order.order_number, '处理中', '设备报警'],
  ]);
});

it('gives a webhook each event once, without internal notes', async () => {
  await makeChannel('webhook', { events: NOTICE_EVENT.values.filter((event) => event.startsWith('order.')) });
  const engineer = await t.staff('engineer');
  const order = await makeOrder(t, { internal_notes: '内部备注' });
  for (const cause of ['status_change', 'logistics', 'service_log']) await CAUSES[cause](order);
  await act(order, 'assign_server', { server: engineer.id });
  await runJobs();
  const data = Object.fromEntries(services.accepted.map(({ body }) => [body.type, body.data]));
  expect(services.accepted).toHaveLength(5);
  expect(data).toMatchObject({
    'order.created': {
      order: { id: order.id, order_number: order.order_number, status: 'pending' },
      served_by_ids: [],
    },
    'order.status_changed': { order: { status: 'completed' }, previous_status: 'pending' },
    'order.logistics_added': { logistics: { type: 'outbound' } },
    'order.service_logged': { service_log: { content: '已回电' } },
    'order.assignees_changed': { added_ids: [engineer.id], removed_ids: [] },
  });
  expect(JSON.stringify(data)).not.toContain('内部备注');
});

it('takes a deleted order’s notices back', async () => {
  const engineer = await t.staff('engineer');
  const order = await makeOrder(t, { served_by_ids: [engineer.id] });
  await t.admin.delete(`/aftersales-orders/${order.id}/`).expect(200);
  expect(await titles(engineer)).toEqual([]);
});

describe('an order that is about to fall due', () => {
  async function orderAt(time: string, fields: object = {}) {
    t.clock.set(`${time}+08:00`);
    await runJobs();
    const engineer = await t.staff('engineer');
    const order = await makeOrder(t, { priority: 'high', served_by_ids: [engineer.id], ...fields });
    const warnings = async () =>
      (await titles(engineer))
        .filter((title) => title.includes(order.order_number) && /^Res/.test(title))
        .map((title) => title.split(': ')[0]);
    return { order, warnings };
  }

  it('is announced once for each deadline, in working time', async () => {
    // A Friday. The response is due in one working hour, and the resolution in eight.
    const { order, warnings } = await orderAt('2040-03-02T09:30:00');
    await after(25 * MINUTE);
    expect(await warnings()).toEqual([]);
    await after(10 * MINUTE);
    await after(10 * MINUTE);
    expect(await warnings()).toEqual(['Respond by 03-02 10:30']);
    await add(order, 'messages', { body: '已收到', is_public: true });
    await after(7 * 60 * MINUTE);
    expect(await warnings()).toHaveLength(1);
    await after(20 * MINUTE);
    await after(20 * MINUTE);
    expect(await warnings()).toEqual(['Resolve by 03-05 09:30', 'Respond by 03-02 10:30']);
  });

  it('is not announced while it waits on the customer, or once it is closed or deleted', async () => {
    const waiting = await orderAt('2040-03-09T09:30:00', { waiting_on_customer: true });
    const [closed, deleted] = [await orderAt('2040-03-09T09:30:00'), await orderAt('2040-03-09T09:30:00')];
    await act(closed.order, 'change_status', { status: 'completed' });
    await t.admin.delete(`/aftersales-orders/${deleted.order.id}/`).expect(200);
    await after(45 * MINUTE);
    expect([await waiting.warnings(), await closed.warnings(), await deleted.warnings()]).toEqual([
      [],
      [],
      [],
    ]);
    await t.admin.put(`/aftersales-orders/${waiting.order.id}/`, { waiting_on_customer: false }).expect(200);
    await after(35 * MINUTE);
    expect(await waiting.warnings()).toEqual(['Respond by 03-09 11:15']);
  });
});
