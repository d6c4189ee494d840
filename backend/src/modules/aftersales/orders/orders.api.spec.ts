import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder, orderFields } from '../../../../test/factories';
import { itOnPostgres, useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const path = ({ id }, action = '') => `/aftersales-orders/${id}/${action}`;
const idsIn = async (query) => (await t.admin.read('/aftersales-orders/', query)).map(({ id }) => id);

describe('opening an order', () => {
  it('gives it defaults, labels and a number that shows the business day', async () => {
    t.clock.set('2026-09-30T16:30:00Z');
    const order = await makeOrder(t);
    expect(order).toMatchObject({
      order_number: `20261001-${String(order.id).padStart(4, '0')}`,
      status: 'pending',
      status_display: '待处理',
      priority: 'medium',
      priority_display: '中',
      category: 'other',
      category_display: '其他',
      status_updated_at: null,
      is_closed: false,
      customer: null,
      served_by: [],
      next_statuses: ['processing', 'completed', 'cancelled', 'rejected'],
    });
    expect(new Date(order.created_at)).toEqual(t.clock.now());
    expect((await t.admin.with({ 'Accept-Language': 'en-GB,en' }).read(path(order))).status_display).toBe(
      'Pending',
    );
  });

  it('nests the customer, without the auth code, and the assignees', async () => {
    const [customer, engineer] = [await makeCustomer(t), await t.staff('engineer')];
    const order = await makeOrder(t, {
      customer_id: customer.id,
      served_by_ids: [engineer.id, engineer.id],
      status: 'completed',
    });
    expect(order).toMatchObject({
      customer_id: customer.id,
      served_by_ids: [engineer.id],
      is_closed: true,
      due_at: null,
    });
    expect(order.customer.company_name).toBe(customer.company_name);
    expect(order.customer).not.toHaveProperty('auth_code');
    expect(order.served_by).toEqual([await t.admin.read(`/users/${engineer.id}/`)]);
  });

  it.each([
    ['contact_name', undefined],
    ['contact_name', '  '],
    ['contact_name', '名'.repeat(51)],
    ['phone_number', '1'.repeat(21)],
    ['details', ''],
    ['company_name', '😀'.repeat(51)],
    ['address', 'a'.repeat(201)],
    ['status', 'lost'],
    ['customer_id', 999_999],
    ['device_id', 999_999],
    ['served_by_ids', [999_999]],
    ['visit_at', '2026-02-30T10:00:00Z'],
    ['visit_at', '2026-03-01T10:00:00'],
  ])('refuses %s = %j by name, and writes nothing', async (field, value) => {
    const before = await idsIn({});
    const refusal = await bodyOf(t.admin.post('/aftersales-orders/', orderFields({ [field]: value })), 400);
    expect(refusal).toMatchObject({ statusCode: 400, error: 'Bad Request', code: 'request.invalid' });
    expect(Object.keys(refusal.errors)).toEqual([field]);
    expect(await idsIn({})).toEqual(before);
  });

  it('counts length in code points', async () => {
    expect((await makeOrder(t, { company_name: '😀'.repeat(50) })).company_name).toBe('😀'.repeat(50));
  });

  it('gives 50 simultaneous orders 50 numbers', async () => {
    const orders = await Promise.all(Array.from({ length: 50 }, () => makeOrder(t)));
    expect(new Set(orders.map((order) => order.order_number)).size).toBe(50);
  });
});

describe('changing an order', () => {
  it('changes the named fields, keeps the rest, and ignores read-only ones', async () => {
    const order = await makeOrder(t, { address: '苏州' });
    const changed = await bodyOf(
      t.admin.put(path(order), {
        details: '新的描述',
        order_number: 'X',
        is_closed: true,
        rating: 5,
        unknown: 1,
      }),
    );
    expect(changed).toEqual({ ...order, details: '新的描述', revision: 2 });
  });

  it('takes the record back as it was read, and changes nothing', async () => {
    const order = await makeOrder(t, {
      served_by_ids: [t.admin.id],
      visit_at: '2026-03-01T09:30:00.123+08:00',
    });
    expect(await bodyOf(t.admin.put(path(order), order))).toEqual(order);
    expect(await t.admin.read(path(order, 'activities/'))).toHaveLength(2);
  });

  it('refuses a stale revision, which an action makes and a sub-record does not', async () => {
    const order = await makeOrder(t);
    await t.admin.create('/aftersales-order-service-logs/', {
      after_sales_order: order.id,
      type: 'phone_call',
      content: '已回电',
    });
    await t.admin.put(path(order), { revision: order.revision }).expect(200);
    const assigned = await bodyOf(t.admin.post(path(order, 'assign_server/'), { server: t.admin.id }));
    expect((await bodyOf(t.admin.put(path(order), { ...order, details: '迟到的修改' }), 409)).code).toBe(
      'record.stale',
    );
    expect(await t.admin.read(path(order))).toEqual(assigned);
  });

  itOnPostgres('lets one of two simultaneous saves of one revision through', async () => {
    const order = await makeOrder(t);
    const replies = await Promise.all(
      ['甲', '乙'].map((details) => t.admin.put(path(order), { details, revision: 1 })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('finding orders', () => {
  it('filters by each of its own filters', async () => {
    const [customer, engineer] = [await makeCustomer(t), await t.staff('engineer')];
    const customer_id = customer.id;
    const urgent = await makeOrder(t, {
      customer_id,
      priority: 'high',
      category: 'hardware',
      served_by_ids: [engineer.id],
    });
    const done = await makeOrder(t, { customer_id, status: 'rejected' });
    const among = (query) => idsIn({ customer: customer_id, ...query });

    expect(await among({})).toEqual([done.id, urgent.id]);
    for (const query of [
      { priority: 'high' },
      { category: 'hardware' },
      { server: engineer.id },
      { server: engineer.id, range: '[0,0]', total: false },
      { server: engineer.id, range: '[0,9]', total: false },
      { is_closed: 'false' },
      { status: 'pending,processing' },
    ]) {
      expect(await among(query)).toEqual([urgent.id]);
    }
    for (const query of [{ is_closed: 'True' }, { unassigned: '1' }, { status: 'rejected' }])
      expect(await among(query)).toEqual([done.id]);
    expect(await among({ sort: '["priority","DESC"]' })).toEqual([urgent.id, done.id]);
  });

  it('finds one by one or two characters, a phone in any spelling, or its number, but not by internal notes', async () => {
    const order = await makeOrder(t, {
      details: '激光器不出光',
      phone_number: '13800138000',
      internal_notes: '内部暗号',
    });
    for (const q of ['出光', '光', '+86 138-0013-8000', '0138000', order.order_number])
      expect([q, await idsIn({ q })]).toEqual([q, [order.id]]);
    expect(await idsIn({ q: '暗号' })).toEqual([]);

    await t.admin.put(path(order), { details: '振镜偏移' }).expect(200);
    expect(await idsIn({ q: '出光' })).toEqual([]);
    expect(await idsIn({ q: `振镜 ${order.order_number}` })).toEqual([order.id]);
  });
});

describe('deleting an order', () => {
  it('takes it and all that hangs on it out of sight, until a superuser restores it', async () => {
    const customer = await makeCustomer(t);
    const [portal, manager] = [await t.customer(customer), await t.staff('service_manager')];
    const order = await makeOrder(t, { customer_id: customer.id });
    const parcel = await t.admin.create('/aftersales-order-logistics/', {
      after_sales_order: order.id,
      type: 'inbound',
    });
    const { open_count } = await t.admin.read('/aftersales-orders/stats/');

    expect(await bodyOf(manager.delete(path(order)))).toEqual({ id: order.id });
    for (const gone of [path(order), path(order, 'logistics/'), `/aftersales-order-logistics/${parcel.id}/`])
      await t.admin.get(gone).expect(404);
    await t.admin.put(`/aftersales-order-logistics/${parcel.id}/`, { remark: 'x' }).expect(404);
    await t.admin
      .post('/aftersales-order-logistics/', { after_sales_order: order.id, type: 'inbound' })
      .expect(400);
    expect(await t.admin.read('/aftersales-order-activities/', { after_sales_order: order.id })).toEqual([]);
    expect(await portal.read('/cust-as-order/')).toEqual([]);
    expect((await t.admin.read('/aftersales-orders/stats/')).open_count).toBe(open_count - 1);
    expect(await t.admin.read('/aftersales-orders/deleted/', { id: order.id })).toHaveLength(1);

    await manager.post(path(order, 'restore/')).expect(403);
    await t.admin.post(path(order, 'restore/')).expect(200);
    expect(await t.admin.read(path(order, 'logistics/'))).toEqual([parcel]);
  });

  it('keeps the customer and staff that it refers to from being deleted', async () => {
    const [customer, engineer] = [await makeCustomer(t), await t.staff('engineer')];
    await t.admin
      .delete(path(await makeOrder(t, { customer_id: customer.id, served_by_ids: [engineer.id] })))
      .expect(200);
    for (const record of [`/customers/${customer.id}/`, `/users/${engineer.id}/`]) {
      expect(await bodyOf(t.admin.delete(record), 409)).toMatchObject({
        code: 'record.in_use',
        message: expect.stringContaining('is_active'),
      });
    }
  });
});
