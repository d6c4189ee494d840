import { createHmac } from 'node:crypto';
import { makeSoftware } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import {
  labelTokenOf,
  makeBuyer,
  makeDevice,
  makeMachine,
  uniqueSerial,
} from '../../../../test/device-factories';
import { itOnPostgres, useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';

const t = useTestApp({ env: { PUBLIC_URL: 'https://laser.example' } });
const seatsOf = (customer: { id: number }) => t.admin.read(`/customers/${customer.id}/seats/`);
const refusalOf = async (request) => (await bodyOf(request, 409)).code;
const statusesOf = (replies: { status: number }[]) => replies.map(({ status }) => status).sort();

describe('registering', () => {
  it('gives a code that the machine can recompute from the reply, however the phone was typed', async () => {
    const { customer, software, register } = await makeBuyer(
      t,
      1,
      await makeSoftware(t, { encryption: 'md5 no.2' }),
    );
    const reply = await bodyOf(register('激光 01', { phone_number: `+86 ${customer.phone_number}` }));
    const { secret } = await t.admin.read(`/product-software/${software.id}/secret/`);
    const message = `["md5 no.2","${software.id}","激光 01","${reply.phone_number}"]`;
    expect(reply).toMatchObject({
      company_name: customer.company_name,
      phone_number: customer.phone_number,
      activation_code: createHmac('md5', secret).update(message).digest('hex').toUpperCase(),
    });
  });

  it('again gives the same code and licence, and uses no seat', async () => {
    const { customer, device, register, registration } = await makeMachine(t);
    const { activation_code, license } = registration;
    expect(await bodyOf(register(device.serial_number))).toMatchObject({ activation_code, license });
    expect(await seatsOf(customer)).toMatchObject([{ bought: 1, used: 1, refusals: [] }]);
  });

  it('answers a wrong code and an unknown phone alike', async () => {
    const { customer, register } = await makeBuyer(t, 1);
    const wrong = await bodyOf(
      register('A', { auth_code: customer.auth_code === '000000' ? '000001' : '000000' }),
      401,
    );
    expect(await bodyOf(register('A', { phone_number: '13600009999' }), 401)).toEqual(wrong);
  });

  it.each([
    ['software', 999_999],
    ['serial_number', 'x'.repeat(65)],
    ['auth_code', '12345'],
    ['phone_number', undefined],
  ])('names a wrong %s', async (field, value) => {
    const { register } = await makeBuyer(t, 1);
    expect(Object.keys((await bodyOf(register('A', { [field]: value }), 400)).errors)).toEqual([field]);
  });

  it.each([true, false])('adopts the row that staff entered (with software: %s)', async (withSoftware) => {
    const { customer, software, register } = await makeBuyer(t, 1);
    const entered = await makeDevice(t, {
      customer: customer.id,
      software: withSoftware ? software.id : null,
      warranty_ends_on: '2030-01-31',
    });
    const label = await labelTokenOf(t, entered);
    const { activation_code } = await bodyOf(register(entered.serial_number));
    expect(await t.admin.read('/devices/', { customer: customer.id })).toMatchObject([
      { id: entered.id, software: software.id, activation_code, warranty_ends_on: '2030-01-31' },
    ]);
    expect(await labelTokenOf(t, entered)).toBe(label);
  });

  it('takes a second software on the customer’s own machine', async () => {
    const { customer, device, register } = await makeMachine(t);
    const second = await makeSoftware(t);
    await t.admin.create('/product-orders/', { customer: customer.id, software: second.id, quantity: 1 });
    const reply = await bodyOf(register(device.serial_number, { software: second.id }));
    expect(reply.activation_code).not.toBe(device.activation_code);
  });

  it('refuses another customer’s serial, unless staff entered it for this one too', async () => {
    const { device, software } = await makeMachine(t);
    expect(await refusalOf((await makeBuyer(t, 1, software)).register(device.serial_number))).toBe(
      'device.serial_taken',
    );
    const other = await makeBuyer(t, 1);
    expect(await refusalOf(other.register(device.serial_number))).toBe('device.serial_taken');
    const { serial_number } = device;
    await makeDevice(t, { customer: other.customer.id, software: other.software.id, serial_number });
    await other.register(serial_number).expect(200);
  });

  it('refuses a deactivated machine', async () => {
    const { device, register } = await makeMachine(t);
    await t.admin.post(`/devices/${device.id}/deactivate/`).expect(200);
    expect(await refusalOf(register(device.serial_number))).toBe('device.deactivated');
  });

  it('serves only machines that it knows once the software is inactive', async () => {
    const { device, software, register } = await makeMachine(t, await makeBuyer(t, 2));
    await t.admin.put(`/product-software/${software.id}/`, { is_active: false }).expect(200);
    await register(device.serial_number).expect(200);
    expect(await refusalOf(register(uniqueSerial()))).toBe('device.software_withdrawn');
  });
});

describe('with no seat left', () => {
  it('staff see the refusal until the machine is activated', async () => {
    const { customer, register, buy } = await makeMachine(t);
    const lacking = async () =>
      (await t.admin.read('/seat-shortages/')).some((each) => each.customer === customer.id);
    expect(await lacking()).toBe(false);
    expect(await refusalOf(register('WAITING'))).toBe('device.no_seat');
    expect(await seatsOf(customer)).toMatchObject([
      { bought: 1, used: 1, refusals: [{ serial_number: 'WAITING' }] },
    ]);
    expect(await t.admin.read('/devices/', { serial_number: 'WAITING' })).toEqual([]);
    expect(await lacking()).toBe(true);

    await buy(1);
    expect(await lacking()).toBe(false);
    await register('WAITING').expect(200);
    expect(await seatsOf(customer)).toMatchObject([{ bought: 2, used: 2, refusals: [] }]);
  });

  it('only the newest refusals are kept, for a month', async () => {
    const { customer, register } = await makeBuyer(t, 0);
    for (let n = 1; n <= 22; n++) {
      t.clock.advance(1000);
      await register(`MANY-${n}`).expect(409);
    }
    const [{ refusals }] = await seatsOf(customer);
    expect([refusals.length, refusals[0].serial_number]).toEqual([20, 'MANY-22']);
    t.clock.advance(30 * DAY);
    expect(await seatsOf(customer)).toEqual([]);
  });

  it('seats add up beyond the range of one order', async () => {
    const { customer, buy, register } = await makeBuyer(t, 2_147_483_647);
    await buy(2_147_483_647);
    await register(uniqueSerial()).expect(200);
    expect(await seatsOf(customer)).toMatchObject([{ bought: 4_294_967_294, used: 1 }]);
  });
});

describe('in a race', () => {
  itOnPostgres(
    'ten machines get one seat between them, and the winner’s retry gets the same code',
    async () => {
      for (let round = 0; round < 3; round++) {
        const { customer, register } = await makeBuyer(t, 1);
        const serials = Array.from({ length: 10 }, uniqueSerial);
        const replies = await Promise.all(serials.map((serial) => register(serial)));
        expect(statusesOf(replies)).toEqual([200, ...Array(9).fill(409)]);
        const winner = replies.findIndex(({ status }) => status === 200);
        expect((await bodyOf(register(serials[winner]))).activation_code).toBe(
          replies[winner].body.activation_code,
        );
        expect(await seatsOf(customer)).toMatchObject([{ bought: 1, used: 1 }]);
      }
    },
  );

  itOnPostgres('issuing, reactivating and transferring share the last seat too', async () => {
    const { customer, software } = await makeBuyer(t, 1);
    const make = (fields: object) =>
      makeDevice(t, { customer: customer.id, software: software.id, ...fields });
    const calls = [];
    for (let n = 0; n < 3; n++) {
      calls.push(t.admin.post(`/devices/${(await make({})).id}/reissue/`));
      const retired = await make({ activation_code: 'OLD', is_active: false });
      calls.push(t.admin.put(`/devices/${retired.id}/`, { is_active: true }));
      const sold = await make({ activation_code: 'OLD', customer: undefined });
      calls.push(t.admin.post(`/devices/${sold.id}/transfer/`, { customer: customer.id }));
    }
    expect(statusesOf(await Promise.all(calls))).toEqual([200, ...Array(8).fill(409)]);
  });

  itOnPostgres('one machine that asks ten times is registered once', async () => {
    const { customer, register } = await makeBuyer(t, 1);
    const replies = await Promise.all(Array.from({ length: 10 }, () => bodyOf(register('IMPATIENT'))));
    expect(new Set(replies.map(({ activation_code }) => activation_code)).size).toBe(1);
    expect(await seatsOf(customer)).toMatchObject([{ used: 1, refusals: [] }]);
  });

  itOnPostgres('two customers cannot both claim a serial', async () => {
    const buyers = [await makeBuyer(t, 1), await makeBuyer(t, 1)];
    expect(statusesOf(await Promise.all(buyers.map(({ register }) => register('DISPUTED'))))).toEqual([
      200, 409,
    ]);
  });

  it('forty machines behind one address all register', async () => {
    const { register } = await makeBuyer(t, 40);
    const replies = await Promise.all(Array.from({ length: 40 }, () => register(uniqueSerial())));
    expect(statusesOf(replies)).toEqual(Array(40).fill(200));
  });
});
