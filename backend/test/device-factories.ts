import { buySeats, makeSoftware } from './catalogue-factories';
import { bodyOf } from './client';
import { makeCustomer } from './factories';
import { unique, type TestApp } from './test-app';

export function uniqueSerial() {
  return `SN-${unique()}`;
}

export async function makeDevice(t: TestApp, fields: { customer?: number; [field: string]: unknown } = {}) {
  const customer = fields.customer ?? (await makeCustomer(t)).id;
  return t.admin.create('/devices/', { serial_number: uniqueSerial(), ...fields, customer });
}

/** A customer who has bought seats, and the call with which their machines register. */
export async function makeBuyer(t: TestApp, seats: number, known?: { id: number }) {
  const customer = await makeCustomer(t);
  const software = known ?? (await makeSoftware(t));
  const buy = (quantity: number) => buySeats(t, customer, software, quantity);
  if (seats > 0) await buy(seats);
  const { phone_number, auth_code } = customer;
  const register = (serial_number: string, fields: object = {}) =>
    t.visitor.post('/devices/register/', {
      phone_number,
      auth_code,
      software: software.id,
      serial_number,
      ...fields,
    });
  return { customer, software, buy, register };
}

/** A registered machine: its record, the reply that it got, and a client that calls as the machine. */
export async function makeMachine(
  t: TestApp,
  buyer?: Awaited<ReturnType<typeof makeBuyer>>,
  serial = uniqueSerial(),
) {
  const owner = buyer ?? (await makeBuyer(t, 1));
  const registration = await bodyOf(owner.register(serial));
  const [device] = await t.admin.read('/devices/', { serial_number: serial, software: owner.software.id });
  const machine = t.visitor.with({
    Authorization: `Device ${encodeURIComponent(serial)}:${registration.activation_code}`,
  });
  return { ...owner, device, registration, machine };
}

/** The token on a device's label. The app needs `PUBLIC_URL`. */
export async function labelTokenOf({ admin }: TestApp, device: { id: number }): Promise<string> {
  const [label] = await admin.read('/device-labels/', { id: device.id });
  return label.url.split('/').pop();
}
