import { makeBuyer, makeDevice, makeMachine } from '../../../../test/device-factories';
import { makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';

const t = useTestApp();
const historyOf = (device: { id: number }, caller = t.admin) => caller.read(`/devices/${device.id}/history/`);

async function repair(device: { id: number }) {
  const order = await makeOrder(t, { device_id: device.id });
  const after_sales_order = order.id;
  await t.admin.create('/aftersales-order-logistics/', {
    after_sales_order,
    type: 'outbound',
    tracking_number: 'SF1',
  });
  await t.admin.create('/aftersales-order-parts/', { after_sales_order, name: '振镜', new_serial: 'G-2' });
  return order;
}

it('gathers the orders, parcels and parts of this machine alone, until an order is deleted', async () => {
  const device = await makeDevice(t);
  const order = await repair(device);
  await repair(await makeDevice(t, { customer: device.customer }));
  expect(await historyOf(device)).toMatchObject({
    orders: [{ order_number: order.order_number }],
    parcels: [{ tracking_number: 'SF1' }],
    parts: [{ name: '振镜', new_serial: 'G-2' }],
  });
  await t.admin.delete(`/aftersales-orders/${order.id}/`).expect(200);
  expect(await historyOf(device)).toMatchObject({ orders: [], parcels: [], parts: [], recent_faults: 0 });
});

it('tells of licence, hardware and owner, and leaves old orders with the old owner', async () => {
  const { device, machine, software, customer } = await makeMachine(t);
  const order = await makeOrder(t, { device_id: device.id });
  const next = await makeBuyer(t, 1, software);
  await t.admin.put(`/customers/${next.customer.id}/`, { company_name: '新主人' }).expect(200);
  await machine.post('/devices/upload_info/', { disk_sn: 'OLD' }).expect(200);
  await machine.post('/devices/upload_info/', { disk_sn: 'NEW' }).expect(200);
  await t.admin.post(`/devices/${device.id}/transfer/`, { customer: next.customer.id }).expect(200);
  await t.admin.post(`/devices/${device.id}/reissue/`).expect(200);
  await t.admin.post(`/devices/${device.id}/deactivate/`).expect(200);
  expect((await historyOf(device)).events).toMatchObject([
    { kind: 'deactivated', operator_name: '管理员' },
    { kind: 'reissued' },
    { kind: 'transferred', old_value: customer.company_name, new_value: '新主人' },
    { kind: 'hardware', part: 'disk_sn', old_value: 'OLD', new_value: 'NEW', operator_name: null },
    { kind: 'hardware', part: 'disk_sn', old_value: null, new_value: 'OLD' },
    { kind: 'activated' },
  ]);
  expect((await t.admin.read(`/aftersales-orders/${order.id}/`)).customer_id).toBe(customer.id);
  await t.admin.delete(`/devices/${device.id}/`).expect(409);
});

it('warns from the third fault in 90 days, not counting orders that were called off', async () => {
  const device = await makeDevice(t);
  t.clock.set('2026-03-01T10:00:00+08:00');
  await makeOrder(t, { device_id: device.id });
  t.clock.advance(89 * DAY);
  for (const status of ['completed', 'cancelled', 'rejected'])
    await makeOrder(t, { device_id: device.id, status });
  expect(await historyOf(device)).toMatchObject({ recent_faults: 2, has_repeated_faults: false });
  await makeOrder(t, { device_id: device.id });
  expect(await historyOf(device)).toMatchObject({ recent_faults: 3, has_repeated_faults: true });
  t.clock.advance(DAY);
  expect(await historyOf(device)).toMatchObject({ recent_faults: 2, has_repeated_faults: false });
});

it('keeps service records from a role that may view only devices', async () => {
  const { device } = await makeMachine(t);
  await repair(device);
  await t.admin.create('/roles/', { name: 'stock', title: '仓库', permissions: ['devices.view_device'] });
  expect(await historyOf(device, await t.staff('stock'))).toMatchObject({
    orders: [],
    parcels: [],
    parts: [],
    recent_faults: 0,
    events: [{ kind: 'activated' }],
  });
});
