import { bodyOf } from '../../../../test/client';
import { makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

describe.each([
  {
    resource: 'logistics',
    under: 'logistics',
    activity: 'logistics',
    required: { type: 'outbound' },
    change: { company: 'debang', tracking_number: 'DPK0042' },
    shown: { type_display: '寄给客户', company: 'other', sent_at: null, received_at: null },
    q: 'dpk0042',
  },
  {
    resource: 'reports',
    under: 'reports',
    activity: 'report',
    required: { problem_category: 'HARDWARE', resolution_status: 'RESOLVED' },
    change: { customer_summary: '已更换电源' },
    shown: { resolution_status_display: '已解决', internal_report: '', is_signed: false },
    q: '电源',
  },
  {
    resource: 'service-logs',
    under: 'service_logs',
    activity: 'service_log',
    required: { type: 'phone_call', content: '已回电' },
    change: { remark: '明天再联系' },
    shown: { type_display: '电话沟通', service_at: expect.any(String), service_end_at: null },
    q: '明天',
  },
])('$resource', ({ resource, under, activity, required, change, shown, q }) => {
  const base = `/aftersales-order-${resource}/`;

  it('is added, read, changed and deleted, each time with its activity', async () => {
    const [order, engineer] = [await makeOrder(t), await t.staff('engineer')];
    const made = await engineer.create(base, { after_sales_order: order.id, ...required });
    expect(made).toMatchObject({
      ...required,
      ...shown,
      after_sales_order: order.id,
      operator_id: engineer.id,
      operator: { id: engineer.id },
    });
    expect(await t.admin.read(`${base}${made.id}/`)).toEqual(made);
    expect(await t.admin.read(`/aftersales-orders/${order.id}/${under}/`)).toEqual([made]);

    const changed = await bodyOf(
      engineer.put(`${base}${made.id}/`, { ...made, ...change, after_sales_order: (await makeOrder(t)).id }),
    );
    expect(changed).toMatchObject({ ...change, after_sales_order: order.id, revision: 2 });
    expect(await t.admin.read(base, { q })).toEqual([changed]);
    await engineer.put(`${base}${made.id}/`, made).expect(409);

    expect(await bodyOf(t.admin.delete(`${base}${made.id}/`))).toEqual({ id: made.id });
    expect(await t.admin.read(base, { after_sales_order: order.id })).toEqual([]);
    const activities = await t.admin.read(`/aftersales-orders/${order.id}/activities/`, { type: activity });
    expect(activities.map(({ subject, object_id }) => [subject.slice(0, 2), object_id])).toEqual([
      ['删除', made.id],
      ['修改', made.id],
      ['添加', made.id],
    ]);
  });

  it('names each required field that is missing, and an operator who does not exist', async () => {
    expect(Object.keys((await bodyOf(t.admin.post(base, {}), 400)).errors).sort()).toEqual(
      ['after_sales_order', ...Object.keys(required)].sort(),
    );
    const body = { after_sales_order: (await makeOrder(t)).id, ...required, operator_id: 999_999 };
    expect(Object.keys((await bodyOf(t.admin.post(base, body), 400)).errors)).toEqual(['operator_id']);
  });

  it('can be recorded for someone else', async () => {
    const [order, engineer] = [await makeOrder(t), await t.staff('engineer')];
    await t.admin.create(base, { after_sales_order: order.id, ...required, operator_id: engineer.id });
    const [latest] = await t.admin.read(`/aftersales-orders/${order.id}/activities/`);
    expect(latest).toMatchObject({ operator_id: engineer.id, recorded_by_id: t.admin.id });
  });
});

it('refuses an end before its start', async () => {
  const after_sales_order = (await makeOrder(t)).id;
  const [early, late] = ['2026-03-01T09:00:00Z', '2026-03-02T09:00:00Z'];
  const parcel = await t.admin.create('/aftersales-order-logistics/', {
    after_sales_order,
    type: 'inbound',
    sent_at: late,
  });
  expect(
    (await bodyOf(t.admin.put(`/aftersales-order-logistics/${parcel.id}/`, { received_at: early }), 400))
      .errors,
  ).toHaveProperty('received_at');
  const log = { after_sales_order, type: 'chat', content: '记录', service_at: late, service_end_at: early };
  expect((await bodyOf(t.admin.post('/aftersales-order-service-logs/', log), 400)).errors).toHaveProperty(
    'service_end_at',
  );
});

it('keeps parts, and finds an order by a part’s serial', async () => {
  const order = await makeOrder(t);
  const part = await t.admin.create('/aftersales-order-parts/', {
    after_sales_order: order.id,
    name: '振镜',
    new_serial: 'GV-7731',
  });
  const changed = await bodyOf(t.admin.put(`/aftersales-order-parts/${part.id}/`, { old_serial: 'GV-1200' }));
  expect(await t.admin.read('/aftersales-order-parts/', { q: 'gv7731' })).toEqual([changed]);
  await t.admin.delete(`/aftersales-order-parts/${part.id}/`).expect(200);
  await t.admin.get(`/aftersales-order-parts/${part.id}/`).expect(404);
});

it('keeps saved replies, which engineers read and managers edit', async () => {
  const [engineer, manager] = [await t.staff('engineer'), await t.staff('service_manager')];
  const reply = await manager.create('/saved-replies/', { title: '索取照片', body: '请拍照' });
  const changed = await bodyOf(manager.put(`/saved-replies/${reply.id}/`, { body: '请拍一张照片' }));
  expect(await engineer.read('/saved-replies/', { q: 'sqzp' })).toEqual([changed]);
  await engineer.delete(`/saved-replies/${reply.id}/`).expect(403);
  await manager.delete(`/saved-replies/${reply.id}/`).expect(200);
});
