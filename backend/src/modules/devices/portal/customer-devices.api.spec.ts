import supertest from 'supertest';
import { makeDevice, makeMachine } from '../../../../test/device-factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

it('a customer sees their own machines with code and licence file, and nobody else’s', async () => {
  const { customer, software, device, registration } = await makeMachine(t);
  const waiting = await makeDevice(t, { customer: customer.id });
  const foreign = (await makeMachine(t)).device;
  const owner = await t.customer(customer);
  const list = await owner.read('/cust-devices/');
  expect(list).toMatchObject([
    { id: waiting.id, activation_code: null, license_url: null },
    { id: device.id, activation_code: registration.activation_code, software: { name: software.name } },
  ]);
  expect(String((await supertest(t.origin).get(list[1].license_url)).body)).toBe(registration.license);
  expect(await owner.read('/cust-devices/', { id: foreign.id })).toEqual([]);
  await owner.get(`/cust-devices/${foreign.id}/`).expect(404);
});

it('a deactivated machine shows no code and no licence', async () => {
  const { customer, device } = await makeMachine(t);
  await t.admin.post(`/devices/${device.id}/deactivate/`).expect(200);
  expect(await (await t.customer(customer)).read(`/cust-devices/${device.id}/`)).toMatchObject({
    is_active: false,
    activation_code: null,
    license_url: null,
  });
});
