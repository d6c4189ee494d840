import { createPublicKey, hash, verify } from 'node:crypto';
import supertest from 'supertest';
import { bodyOf } from '../../../../test/client';
import { makeBuyer, makeDevice, makeMachine } from '../../../../test/device-factories';
import { useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';
import { sql } from '../../../common/records';

const t = useTestApp();
const publicKey = () => t.visitor.read('/devices/public_key/');
const follow = (path: string) => supertest(t.origin).get(path);
const termsOf = (license: string) => JSON.parse(Buffer.from(license.split('.')[1], 'base64url').toString());
const fileOf = async ({ id }: { id: number }) =>
  String(await bodyOf(t.admin.get(`/devices/${id}/license_file/`)));

function verifies(license: string, key: string) {
  const dot = license.lastIndexOf('.');
  return verify(
    null,
    Buffer.from(license.slice(0, dot)),
    key,
    Buffer.from(license.slice(dot + 1), 'base64url'),
  );
}

it('has its signing key before the first licence, so that no backup lacks it', async () => {
  expect(await t.db.rows(sql`SELECT FROM license_keys`)).toHaveLength(1);
});

describe('the signing key', () => {
  it('is one from the first simultaneous calls on, outlasts a restart, and is stored encrypted', async () => {
    const [key, ...others] = await Promise.all(Array.from({ length: 5 }, publicKey));
    await t.restart();
    expect([...others, await publicKey()]).toEqual(Array(5).fill(key));
    expect(createPublicKey(key.public_key).export({ format: 'jwk' })).toMatchObject({
      crv: 'Ed25519',
      x: key.raw,
    });
    expect(await t.db.value(sql`SELECT private_key FROM license_keys`)).not.toContain('PRIVATE KEY');
  });
});

describe('a licence', () => {
  it('verifies with the public key, and fails with any one byte changed', async () => {
    const { license } = (await makeMachine(t)).registration;
    const { public_key } = await publicKey();
    expect(verifies(license, public_key)).toBe(true);
    // A and Q differ in a high bit, which even the last character of base64 does not waste.
    const altered = Array.from(
      license,
      (letter, at) => license.slice(0, at) + (letter === 'A' ? 'Q' : 'A') + license.slice(at + 1),
    );
    expect(altered.filter((each) => verifies(each, public_key))).toEqual([]);
  });

  it('names the machine, its hardware once known, and an expiry only when staff set one', async () => {
    t.clock.set('2026-03-01T02:00:00Z');
    const { device, customer, software, registration, machine } = await makeMachine(t);
    expect(termsOf(registration.license)).toEqual({
      kid: (await publicKey()).key_id,
      software: software.id,
      serial: device.serial_number,
      customer: customer.id,
      issued: '2026-03-01T02:00:00.000Z',
      expires: null,
      hardware: {},
    });
    await machine.post('/devices/upload_info/', { cpu_sn: 'CPU-1' }).expect(200);
    await t.admin.post(`/devices/${device.id}/reissue/`, { license_expires_on: '2026-12-31' }).expect(200);
    expect(termsOf(await fileOf(device))).toMatchObject({
      expires: '2026-12-31T16:00:00.000Z',
      hardware: { cpu_sn: hash('sha256', 'CPU-1') },
    });
  });

  it('downloads as a file under a safe name, and only while the machine is active and activated', async () => {
    const { device, registration } = await makeMachine(t, undefined, '../打标"1');
    const reply = await follow(registration.license_url).expect(200);
    expect(String(reply.body)).toBe(registration.license);
    expect(reply.get('Content-Disposition')).toContain(encodeURIComponent('___打标_1.lic'));
    expect(await fileOf(device)).toBe(registration.license);
    await t.admin.post(`/devices/${device.id}/deactivate/`).expect(200);
    await follow(registration.license_url).expect(409);
    await t.admin.get(`/devices/${(await makeDevice(t)).id}/license_file/`).expect(409);
  });

  it('has a link that cannot be bent to another machine, and ends after a day or a transfer', async () => {
    const buyer = await makeBuyer(t, 2);
    const [mine, other] = [await makeMachine(t, buyer), await makeMachine(t, buyer)];
    await follow(mine.registration.license_url.replace(`/${mine.device.id}.`, `/${other.device.id}.`)).expect(
      404,
    );
    const next = await makeBuyer(t, 1, buyer.software);
    await t.admin.post(`/devices/${other.device.id}/transfer/`, { customer: next.customer.id }).expect(200);
    await follow(other.registration.license_url).expect(404);
    t.clock.advance(DAY + 1000);
    await follow(mine.registration.license_url).expect(404);
  });
});
