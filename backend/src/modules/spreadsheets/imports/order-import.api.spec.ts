import { makeDevice } from '../../../../test/device-factories';
import { makeCustomer, makeOrder, uniquePhone } from '../../../../test/factories';
import { imported, refused } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const R = 'aftersales-orders';
const found = (q: string) => t.admin.read(`/${R}/`, { q, sort: '["id","ASC"]' });
const historyOf = async ({ id }: { id: number }) =>
  (await t.admin.read(`/${R}/${id}/activities/`)).map(({ type }) => type).sort();

describe('importing past orders', () => {
  it('ends the wait for an answer when it closes an order, as the form does', async () => {
    const customer = await makeCustomer(t);
    const { id, order_number } = await makeOrder(t, { customer_id: customer.id });
    await (await t.customer(customer)).create(`/cust-as-order/${id}/messages/`, { body: '何时上门？' });
    expect(await found(order_number)).toMatchObject([{ needs_reply: true }]);
    await imported(t.admin, R, [
      ['工单号', '状态'],
      [order_number, '已完成'],
    ]);
    expect(await found(order_number)).toMatchObject([{ status: 'completed', needs_reply: false }]);
  });

  it('dates, numbers and links an order, and tells nobody', async () => {
    const device = await makeDevice(t, { warranty_ends_on: '2024-12-31' });
    const engineer = await t.staff('engineer');
    const { username } = await engineer.read('/users/me/');
    const file = [
      ['工单号', '报修日期', '联系人', '电话', '故障描述', '状态', '序列号', '工程师', '完成时间'],
      [
        'OLD-1',
        '2024/3/1 9:30',
        '张三',
        device.customer_phone,
        '不出光',
        '已完成',
        device.serial_number,
        username,
        '2024/3/2',
      ],
    ];
    expect(await imported(t.admin, R, file)).toEqual([1, 0, 0]);
    expect(await imported(t.admin, R, file)).toEqual([0, 0, 1]);
    const [order] = await found('OLD-1');
    expect(order).toMatchObject({
      order_number: expect.stringMatching(/^20240301-/),
      reference: 'OLD-1',
      source: 'import',
      status: 'completed',
      customer_id: device.customer,
      device_id: device.id,
      in_warranty: true,
      served_by_ids: [engineer.id],
      due_at: null,
    });
    expect(new Date(order.created_at).toISOString()).toBe('2024-03-01T01:30:00.000Z');
    expect(await found(order.order_number)).toHaveLength(1);
    expect(await historyOf(order)).toEqual(['assignment', 'other']);
    expect(await engineer.read('/notices/')).toEqual([]);
  });

  it('matches rows without a number by their content, each order once', async () => {
    const phone = uniquePhone();
    const file = (...rows: string[][]) => [
      ['联系人', '电话', '问题', '日期', '状态'],
      ...rows.map((row) => ['李四', phone, '保养', ...row]),
    ];
    expect(
      await imported(t.admin, R, file(['2025-01-01', ''], ['2025-01-01', ''], ['2025-02-01', ''])),
    ).toEqual([3, 0, 0]);
    expect(
      await imported(t.admin, R, file(['2025-02-01', '完成'], ['2025-01-01', ''], ['2025-03-01', ''])),
    ).toEqual([1, 1, 1]);
    expect((await found(phone)).map(({ status }) => status)).toEqual([
      'pending',
      'pending',
      'completed',
      'pending',
    ]);
    expect(await t.admin.read(`/${R}/`, { q: phone, resolved: true })).toEqual([]);
  });

  it('changes an order by its number, by the form’s rules and with its history', async () => {
    const order = await makeOrder(t);
    const change = (status: string) => [
      ['工单号', '状态', '优先级'],
      [order.order_number, status, '高'],
    ];
    expect(await imported(t.admin, R, change('已取消'))).toEqual([0, 1, 0]);
    expect(await t.admin.read(`/${R}/${order.id}/`)).toMatchObject({
      status: 'cancelled',
      priority: 'high',
      due_at: null,
      revision: 2,
    });
    expect(await historyOf(order)).toEqual(['field_update', 'other', 'status_update']);
    expect(await found(order.order_number)).toHaveLength(1);
    expect(await refused(t.admin, R, change('已完成'))).toEqual([
      [2, '状态', expect.stringContaining('cannot move')],
    ]);
  });

  it('does not overwrite an order whose number another system also used', async () => {
    const { order_number } = await makeOrder(t);
    const file = [
      ['工单号', '联系人', '电话', '问题'],
      [order_number, '王五', uniquePhone(), '别的问题'],
    ];
    expect(await refused(t.admin, R, file)).toEqual([
      [2, '工单号', expect.stringContaining('different order')],
    ]);
  });

  it('does not bring a deleted order back', async () => {
    const file = [
      ['外部编号', '联系人', '电话', '问题'],
      ['GONE-1', '王五', uniquePhone(), '漏水'],
    ];
    await imported(t.admin, R, file);
    await t.admin.delete(`/${R}/${(await found('GONE-1'))[0].id}/`).expect(200);
    expect(await imported(t.admin, R, file)).toEqual([0, 0, 1]);
    expect(await found('GONE-1')).toEqual([]);
  });

  it('refuses missing fields, unknown names and dates ahead', async () => {
    const phone = uniquePhone();
    const errors = await refused(t.admin, R, [
      ['电话', '问题', '联系人', '日期', '序列号', '处理人'],
      [phone, '甲', '', '', '', ''],
      [phone, '乙', '张三', '2199-01-01', '', ''],
      [phone, '丙', '张三', '', 'NO-SUCH', ''],
      [phone, '丁', '张三', '', '', '查无此人'],
    ]);
    expect(errors.map(([row, column]) => `${row} ${column}`)).toEqual([
      '2 联系人',
      '3 日期',
      '4 序列号',
      '5 处理人',
    ]);
  });
});
