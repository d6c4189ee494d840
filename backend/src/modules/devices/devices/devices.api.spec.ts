import { makeProduct, makeSoftware } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeBuyer, makeDevice, makeMachine, uniqueSerial } from '../../../../test/device-factories';
import { makeCustomer } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();
const idsOf = async (query: object) => (await t.admin.read('/devices/', query)).map(({ id }) => id);
const seatsOf = (customer: { id: number }) => t.admin.read(`/customers/${customer.id}/seats/`);

describe('devices', () => {
  it('are created, read, changed and deleted', async () => {
    const customer = await makeCustomer(t, { company_name: '远山激光' });
    const product = await makeProduct(t, { name: '打标机' });
    const device = await makeDevice(t, {
      customer: customer.id,
      product: product.id,
      serial_number: ' 000731\n',
      delivered_on: '2026-03-01',
      warranty_months: 12,
    });
    expect(device).toMatchObject({
      serial_number: '000731',
      customer: customer.id,
      customer_name: '远山激光',
      product_name: '打标机',
      software: null,
      activation_code: null,
      warranty_ends_on: '2027-02-28',
      online: false,
      is_active: true,
    });
    const path = `/devices/${device.id}/`;
    expect(await bodyOf(t.admin.put(path, device))).toEqual(device);
    await t.admin.put(path, { ...device, name: '一号机', warranty_months: 24 }).expect(200);
    expect(await t.admin.read(path)).toMatchObject({
      name: '一号机',
      warranty_ends_on: '2028-02-29',
      revision: 2,
    });
    await t.admin.put(path, device).expect(409);
    await t.admin.delete(path).expect(200, { id: device.id });
    await t.admin.get(path).expect(404);
  });

  it('are unique by serial and software', async () => {
    const { customer, serial_number } = await makeDevice(t);
    const again = await bodyOf(t.admin.post('/devices/', { customer, serial_number }), 409);
    expect(Object.keys(again.errors)).toEqual(['serial_number']);
    await makeDevice(t, { customer, serial_number, software: (await makeSoftware(t)).id });
  });

  it.each([
    ['customer', 999_999],
    ['software', 999_999],
    ['product', 999_999],
    ['serial_number', '  '],
    ['ip', 'the office'],
    ['warranty_months', 0],
  ])('refuse a wrong %s by name', async (field, value) => {
    const { device } = await makeMachine(t);
    const { errors } = await bodyOf(t.admin.put(`/devices/${device.id}/`, { [field]: value }), 400);
    expect(Object.keys(errors)).toEqual([field]);
  });

  it('are in warranty through the last day of the business zone', async () => {
    const { id, customer } = await makeDevice(t, { warranty_ends_on: '2027-02-28' });
    await makeDevice(t, { customer });
    t.clock.set('2027-02-28T23:59:59+08:00');
    expect(await idsOf({ customer, in_warranty: true })).toEqual([id]);
    expect(await idsOf({ customer, in_warranty: false })).toEqual([]);
    t.clock.advance(1000);
    expect(await idsOf({ customer, in_warranty: false })).toEqual([id]);
    expect(
      await idsOf({ customer, warranty_ends_from: '2027-02-28', warranty_ends_to: '2027-02-28' }),
    ).toEqual([id]);
  });

  it('are in exactly one state, by which they can be filtered', async () => {
    const { customer, device: offline, ...buyer } = await makeMachine(t, await makeBuyer(t, 3));
    const [online, inactive] = [
      await makeMachine(t, { customer, ...buyer }),
      await makeMachine(t, { customer, ...buyer }),
    ];
    for (const { machine } of [online, inactive]) await machine.post('/devices/upload_info/').expect(200);
    await t.admin.post(`/devices/${inactive.device.id}/deactivate/`).expect(200);
    const not_activated = await makeDevice(t, { customer: customer.id });
    const expected = { offline, not_activated, online: online.device, inactive: inactive.device };
    for (const [state, { id }] of Object.entries(expected)) {
      expect(await t.admin.read('/devices/', { customer: customer.id, state })).toMatchObject([
        { id, state },
      ]);
    }
  });

  it('are found by the tail of a serial, by name and by owner', async () => {
    const customer = await makeCustomer(t, { company_name: '鹭岛钣金' });
    const { id } = await makeDevice(t, { customer: customer.id, serial_number: 'FM-86420', name: '焊接岛' });
    for (const q of ['6420', '焊接', 'hjd', '鹭岛']) expect(await idsOf({ q })).toEqual([id]);
  });
});

describe('an activation code', () => {
  it('is kept from those who only read, from the audit log and from the table', async () => {
    const { id } = await makeDevice(t, { activation_code: 'FIRST-OLD-CODE' });
    const changed = await bodyOf(t.admin.put(`/devices/${id}/`, { activation_code: 'SECOND-OLD-CODE' }));
    expect(changed.activation_code).toBe('SECOND-OLD-CODE');
    for (const reader of [await t.staff('viewer'), await t.staff('engineer')]) {
      expect(await reader.read(`/devices/${id}/`)).toMatchObject({ id, activation_code: null });
      expect(await reader.read('/devices/', { id })).toMatchObject([{ id, activation_code: null }]);
      await reader.get(`/devices/${id}/license_file/`).expect(403);
    }
    const stored = await t.db.rows(sql`
      SELECT changes::text AS row FROM audit_log WHERE resource = 'devices' AND record_id = ${id}
      UNION ALL SELECT d::text FROM devices d WHERE id = ${id}`);
    expect(stored).toHaveLength(3);
    expect(JSON.stringify(stored)).not.toContain('OLD-CODE');
  });

  it('stays when a write leaves it empty', async () => {
    const { device } = await makeMachine(t);
    expect(await bodyOf(t.admin.put(`/devices/${device.id}/`, { activation_code: null }))).toEqual(device);
  });

  it('from elsewhere is kept, and flagged as overuse instead of refused', async () => {
    const { customer, software, register } = await makeBuyer(t, 0);
    const device = await makeDevice(t, {
      customer: customer.id,
      software: software.id,
      activation_code: 'OLD-1',
    });
    expect((await bodyOf(register(device.serial_number))).activation_code).toBe('OLD-1');
    const overuse = { customer: customer.id, bought: 0, used: 1, overused: true };
    expect(await seatsOf(customer)).toMatchObject([overuse]);
    expect(await t.admin.read('/seat-shortages/')).toContainEqual(expect.objectContaining(overuse));
  });

  it('survives a new phone and version, until it is reissued', async () => {
    const buyer = await makeBuyer(t, 1, await makeSoftware(t, { encryption: 'md5 no.3' }));
    const { device, customer, software, register, machine } = await makeMachine(t, buyer);
    await t.admin.put(`/product-software/${software.id}/`, { version: '9.0' }).expect(200);
    await t.admin.put(`/customers/${customer.id}/`, { phone_number: '13700001111' }).expect(200);
    const again = await bodyOf(register(device.serial_number, { phone_number: '13700001111' }));
    expect(again.activation_code).toBe(device.activation_code);

    const reissued = await bodyOf(t.admin.post(`/devices/${device.id}/reissue/`));
    expect(reissued.activation_code).toMatch(/^[0-9A-F]{32}$/);
    expect(reissued.activation_code).not.toBe(device.activation_code);
    await machine.post('/devices/upload_info/', {}).expect(401);
    expect(await seatsOf(customer)).toMatchObject([{ used: 1 }]);
  });

  it('is issued by staff only to an active machine with a software and a seat', async () => {
    const { customer, software, buy } = await makeBuyer(t, 0);
    const { id } = await makeDevice(t, { customer: customer.id, is_active: false });
    const refusal = async () => (await bodyOf(t.admin.post(`/devices/${id}/reissue/`), 409)).code;
    expect(await refusal()).toBe('device.deactivated');
    await t.admin.put(`/devices/${id}/`, { is_active: true });
    expect(await refusal()).toBe('device.no_software');
    await t.admin.put(`/devices/${id}/`, { software: software.id });
    expect(await refusal()).toBe('device.no_seat');
    await buy(1);
    expect((await bodyOf(t.admin.post(`/devices/${id}/reissue/`))).activation_code).toBeTruthy();
  });
});

describe('a seat', () => {
  it('is freed by deactivation, and needed again for reactivation', async () => {
    const { device, register, buy } = await makeMachine(t);
    expect(await bodyOf(t.admin.post(`/devices/${device.id}/deactivate/`))).toMatchObject({
      is_active: false,
    });
    await register(uniqueSerial()).expect(200);
    const reactivate = () => t.admin.put(`/devices/${device.id}/`, { is_active: true });
    expect((await bodyOf(reactivate(), 409)).code).toBe('device.no_seat');
    await buy(1);
    expect((await bodyOf(reactivate())).activation_code).toBe(device.activation_code);
  });

  it('moves with a transfer, which the new owner must have room for', async () => {
    const { device, customer, software, register } = await makeMachine(t);
    const next = await makeBuyer(t, 0, software);
    const transfer = () => t.admin.post(`/devices/${device.id}/transfer/`, { customer: next.customer.id });
    expect((await bodyOf(transfer(), 409)).code).toBe('device.no_seat');
    await t.admin.put(`/devices/${device.id}/`, { customer: next.customer.id }).expect(409);
    await next.buy(1);
    expect(await bodyOf(transfer())).toMatchObject({
      customer: next.customer.id,
      activation_code: device.activation_code,
    });
    expect(await seatsOf(customer)).toMatchObject([{ bought: 1, used: 0 }]);
    expect(await seatsOf(next.customer)).toMatchObject([{ bought: 1, used: 1, overused: false }]);
    expect((await bodyOf(register(device.serial_number), 409)).code).toBe('device.serial_taken');
  });

  it('keeps its customer and software from being deleted', async () => {
    const software = await makeSoftware(t);
    const { customer } = await makeDevice(t, { software: software.id });
    await t.admin.delete(`/customers/${customer}/`).expect(409);
    await t.admin.delete(`/product-software/${software.id}/`).expect(409);
  });
});
