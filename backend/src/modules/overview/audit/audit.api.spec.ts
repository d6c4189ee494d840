import { makeCustomer, makeOrder } from '../../../../test/factories';
import { exportedRows } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();
const lines = ({ summary }) =>
  summary.map((change) => `${change.label}: ${change.old} > ${change.new}`).sort();

describe('the audit log', () => {
  it('tells who changed what, with labels, names and business-zone times', async () => {
    const order = await makeOrder(t);
    const customer = await makeCustomer(t, { company_name: '鹏程激光' });
    const engineer = await t.staff('engineer');
    await t.admin.put(`/users/${engineer.id}/`, { full_name: '测试工程师' }).expect(200);
    const fields = {
      priority: 'high',
      customer_id: customer.id,
      served_by_ids: [engineer.id],
      visit_at: '2026-03-01T01:30:00Z',
    };
    await engineer.put(`/aftersales-orders/${order.id}/`, fields).expect(200);

    const [entry, ...others] = await t.admin.read('/audit-log/', { user: engineer.id });
    expect(others).toEqual([]);
    expect(entry).toMatchObject({
      user_name: '测试工程师',
      action: 'update',
      record_name: order.order_number,
      changes: { priority: { old: 'medium', new: 'high' } },
    });
    expect(lines(entry)).toEqual(
      [
        '优先级: 中 > 高',
        '客户: （空） > 鹏程激光',
        '负责人: （空） > 测试工程师',
        '上门时间: （空） > 2026-03-01 09:30:00',
      ].sort(),
    );
    const [english] = await t.admin.with({ 'Accept-Language': 'en' }).read('/audit-log/', { id: entry.id });
    expect(lines(english)).toContain('Priority: Medium > High');
    expect((await exportedRows(t.admin, 'audit-log', { id: entry.id }))[0].内容).toContain('优先级：中 → 高');
  });

  it('keeps what a deleted record held, and filters by record, action, text and day', async () => {
    t.clock.set('2030-05-31T16:00:00Z');
    const { id } = await makeCustomer(t, { company_name: '已注销的厂' });
    await t.admin.delete(`/customers/${id}/`).expect(200);
    const actions = async (filter: object) =>
      (await t.admin.read('/audit-log/', filter)).map(({ action }) => action);
    expect(await actions({ resource: 'customers', record_id: id })).toEqual(['delete', 'create']);
    expect(await actions({ q: '已注销', action: 'delete' })).toEqual(['delete']);
    expect(await actions({ created_from: '2030-06-01' })).toHaveLength(2);
    expect(await actions({ q: '已注销', created_to: '2030-05-31' })).toEqual([]);
  });

  it('finds the entries of a record by what the record is found by', async () => {
    const { id } = await makeCustomer(t, { company_name: '槐序精工' });
    await t.admin.put(`/customers/${id}/`, { remark: '月结' }).expect(200);
    const entries = await t.admin.read('/audit-log/', { q: 'huaixu' });
    expect(entries.map(({ action, record_id }) => [action, record_id])).toEqual([
      ['update', id],
      ['create', id],
    ]);
  });

  it('finds an order’s entries by its number', async () => {
    const { id, order_number } = await makeOrder(t);
    expect(await t.admin.read('/audit-log/', { q: order_number })).toMatchObject([
      { action: 'create', record_id: id },
    ]);
  });

  it('shows of a group of settings only what changed', async () => {
    await t.admin
      .put('/users/1/update_settings/', { notification_preferences: { logistics: false } })
      .expect(200);
    const [{ summary }] = await t.admin.read('/audit-log/', {
      resource: 'users',
      record_id: 1,
      action: 'update',
    });
    expect(summary).toMatchObject([
      { old: expect.stringMatching(/^通知偏好: [^;]+: 是$/), new: expect.stringMatching(/^[^;]+否$/) },
    ]);
  });

  it('records an export with its filters', async () => {
    await exportedRows(t.admin, 'customers', { q: '查无此厂' });
    const [{ changes }] = await t.admin.read('/audit-log/', { action: 'export', resource: 'customers' });
    expect(changes).toEqual({
      format: { new: 'csv' },
      rows: { new: 0 },
      filters: { new: { q: '查无此厂' } },
    });
  });

  it('is for superusers alone, and cannot be edited', async () => {
    await (await t.staff('service_manager')).get('/audit-log/').expect(403);
    await expect(t.db.rows(sql`UPDATE audit_log SET username = ''`)).rejects.toThrow('cannot be changed');
    await expect(t.db.rows(sql`DELETE FROM audit_log`)).rejects.toThrow('cannot be changed');
  });
});
