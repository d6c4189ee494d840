import { ORDER_STATUS } from '@app/contract';
import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder } from '../../../../test/factories';
import { itOnPostgres, useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const path = ({ id }, action = '') => `/aftersales-orders/${id}/${action}`;
const historyOf = async (order, query = {}) =>
  (await t.admin.read(path(order, 'activities/'), query)).reverse();

describe('status', () => {
  const moves = ORDER_STATUS.values.flatMap((from) =>
    ORDER_STATUS.values.filter((to) => to !== from).map((to) => [from, to]),
  );

  it.each(moves)('from %s to %s, by the action and by PUT alike', async (from, to) => {
    const allowed = ['pending', 'processing'].includes(from) || to === 'processing';
    for (const move of [
      (order) => t.admin.post(path(order, 'change_status/'), { status: to }),
      (order) => t.admin.put(path(order), { status: to }),
    ]) {
      const order = await makeOrder(t, { status: from });
      expect(order.next_statuses.includes(to)).toBe(allowed);
      await move(order).expect(allowed ? 200 : 409);
      const after = await t.admin.read(path(order));
      expect([after.status, after.status_updated_at !== null]).toEqual([allowed ? to : from, allowed]);
      expect(await historyOf(order, { type: 'status_update' })).toHaveLength(allowed ? 1 : 0);
    }
  });

  it('changes nothing when asked for the present status', async () => {
    const order = await makeOrder(t, { status: 'completed' });
    expect(await bodyOf(t.admin.post(path(order, 'change_status/'), { status: 'completed' }))).toEqual(order);
  });

  it('records who did the work and who made the call', async () => {
    const [order, engineer] = [await makeOrder(t), await t.staff('engineer')];
    const unknown = await bodyOf(
      t.admin.post(path(order, 'change_status/'), { status: 'completed', operator: 999_999 }),
      400,
    );
    expect(Object.keys(unknown.errors)).toEqual(['operator']);
    await t.admin
      .post(path(order, 'change_status/'), { status: 'completed', operator: engineer.id })
      .expect(200);
    expect((await historyOf(order)).at(-1)).toMatchObject({
      type: 'status_update',
      type_display: '状态变更',
      subject: '状态：待处理 → 已完成',
      operator: { id: engineer.id },
      recorded_by_id: t.admin.id,
      as_order_order_number: order.order_number,
    });
  });

  itOnPostgres('leaves one consistent history after simultaneous changes', async () => {
    for (let round = 0; round < 10; round++) {
      const order = await makeOrder(t);
      const wanted = ['completed', 'cancelled', 'processing', 'rejected', 'pending'];
      await Promise.all(wanted.map((status) => t.admin.post(path(order, 'change_status/'), { status })));
      const steps = (await historyOf(order, { type: 'status_update' })).map(({ changes }) => changes.status);
      expect(steps.map((step) => step.old)).toEqual([
        'pending',
        ...steps.slice(0, -1).map((step) => step.new),
      ]);
      expect(await t.admin.read(path(order))).toMatchObject({
        status: steps.at(-1).new,
        revision: 1 + steps.length,
      });
    }
  });
});

describe('assignment', () => {
  it('assigns and unassigns, once each, and leaves the status', async () => {
    const [order, engineer] = [await makeOrder(t), await t.staff('engineer')];
    for (const [action, served_by_ids] of [
      ['assign', [engineer.id]],
      ['assign', [engineer.id]],
      ['unassign', []],
      ['unassign', []],
    ]) {
      expect(
        await bodyOf(t.admin.post(path(order, `${action}_server/`), { server: engineer.id })),
      ).toMatchObject({ served_by_ids, status: 'pending' });
    }
    const changes = (await historyOf(order, { type: 'assignment' })).map(
      (activity) => activity.changes.served_by_ids,
    );
    expect(changes).toEqual([{ new: [engineer.id] }, { old: [engineer.id] }]);
  });

  it('refuses to add someone inactive, but keeps one who is already on the order', async () => {
    const engineer = await t.staff('engineer');
    const order = await makeOrder(t, { served_by_ids: [engineer.id] });
    await t.admin.put(`/users/${engineer.id}/`, { is_active: false }).expect(200);
    await t.admin.put(path(order), { served_by_ids: [engineer.id, t.admin.id] }).expect(200);
    const refusal = await bodyOf(
      t.admin.post(path(await makeOrder(t), 'assign_server/'), { server: engineer.id }),
      400,
    );
    expect(Object.keys(refusal.errors)).toEqual(['server']);
  });
});

describe('history', () => {
  it('keeps old and new values, worded in the reader’s language', async () => {
    const [order, customer] = [await makeOrder(t), await makeCustomer(t, { company_name: '新客户' })];
    await t.admin
      .put(path(order), { priority: 'high', customer_id: customer.id, visit_at: '2026-03-01T01:30:00Z' })
      .expect(200);
    const [edit] = await historyOf(order, { type: 'field_update' });
    expect(edit.description).toBe(
      '优先级：中 → 高\n客户：（空） → 新客户\n上门时间：（空） → 2026-03-01 09:30',
    );
    expect(edit.changes.customer_id).toEqual({ old: null, new: customer.id });
    const english = await t.admin
      .with({ 'Accept-Language': 'en' })
      .read(`/aftersales-order-activities/${edit.id}/`);
    expect(english.description).toContain('Priority: Medium → High');
  });

  it('writes nothing of a change that is refused', async () => {
    const order = await makeOrder(t, { status: 'cancelled' });
    await t.admin
      .put(path(order), { details: '改动', served_by_ids: [t.admin.id], status: 'completed' })
      .expect(409);
    expect(await t.admin.read(path(order))).toEqual(order);
    expect(await historyOf(order)).toHaveLength(1);
  });
});
