import { hash } from 'node:crypto';
import supertest from 'supertest';
import { makeSoftware } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeDevice, makeMachine } from '../../../../test/device-factories';
import { useTestApp } from '../../../../test/test-app';
import { HOUR, MINUTE } from '../../../common/clock';
import { sql } from '../../../common/records';

const t = useTestApp();
const BEAT = '/devices/upload_info/';
const beatAs = (credential: string) => t.visitor.with({ Authorization: credential }).post(BEAT, {});
const changesOf = ({ id }: { id: number }) =>
  t.db.rows(sql`
    SELECT part, old_value, new_value FROM device_events WHERE device_id = ${id} AND kind = 'hardware' ORDER BY id`);

describe('a heartbeat', () => {
  it('stores the serials and the address, without raising the revision', async () => {
    const { device, machine } = await makeMachine(t);
    const hardware = { cpu_sn: 'C1', disk_sn: 'WD-55170', camera_sn: 'K1', plc_sn: 'P1' };
    await machine.with({ 'X-Forwarded-For': '::ffff:203.0.113.7' }).post(BEAT, hardware).expect(200);
    expect(await t.admin.read('/devices/', { q: '55170' })).toMatchObject([
      { ...hardware, id: device.id, ip: '203.0.113.7', revision: device.revision },
    ]);
  });

  it('keeps the machine online for ten minutes', async () => {
    const { device, machine } = await makeMachine(t);
    const online = async () =>
      (await t.admin.read('/devices/', { id: device.id, online: true })).length === 1;
    expect(await online()).toBe(false);
    t.clock.advance(0);
    await machine.post(BEAT).expect(200);
    t.clock.advance(10 * MINUTE);
    expect(await online()).toBe(true);
    t.clock.advance(1);
    expect(await online()).toBe(false);
    expect(await t.admin.read('/devices/', { id: device.id, online: false })).toMatchObject([
      { online: false },
    ]);
  });

  it('records each change once, and keeps what it leaves out', async () => {
    const { device, machine } = await makeMachine(t);
    await machine.post(BEAT, { disk_sn: 'D1', camera_sn: 'K1' }).expect(200);
    await machine.post(BEAT, { disk_sn: '  D1 ' }).expect(200);
    await Promise.all([1, 2, 3].map(() => machine.post(BEAT, { disk_sn: 'D2' }).expect(200)));
    await machine.post(BEAT, { camera_sn: null }).expect(200);
    expect(await changesOf(device)).toEqual([
      { part: 'disk_sn', old_value: null, new_value: 'D1' },
      { part: 'camera_sn', old_value: null, new_value: 'K1' },
      { part: 'disk_sn', old_value: 'D1', new_value: 'D2' },
      { part: 'camera_sn', old_value: 'K1', new_value: null },
    ]);
  });

  it('is not undone by a record that staff read before it and send back', async () => {
    const { device, machine } = await makeMachine(t);
    const read = await bodyOf(t.admin.put(`/devices/${device.id}/`, { disk_sn: 'ENTERED' }));
    expect(read.disk_sn).toBe('ENTERED');
    await machine.post(BEAT, { disk_sn: 'REPORTED' }).expect(200);
    expect(await bodyOf(t.admin.put(`/devices/${device.id}/`, { ...read, name: '一号机' }))).toMatchObject({
      name: '一号机',
      disk_sn: 'REPORTED',
      ip: '127.0.0.1',
    });
  });

  it('cannot change anything else, or fill the history', async () => {
    const { device, machine } = await makeMachine(t);
    for (let n = 0; n < 20; n++)
      await machine.post(BEAT, { cpu_sn: `C${n}`, name: '冒名', is_active: false }).expect(200);
    await machine.post(BEAT, { cpu_sn: 'C20' }).expect(429);
    await machine.post(BEAT, { cpu_sn: 'C19' }).expect(200);
    expect(await t.admin.read(`/devices/${device.id}/`)).toMatchObject({
      name: null,
      is_active: true,
      cpu_sn: 'C19',
    });
    t.clock.advance(HOUR + MINUTE);
    await machine.post(BEAT, { cpu_sn: 'C20' }).expect(200);
  });

  it('counts one change for many beats that bring it at once', async () => {
    const { machine } = await makeMachine(t);
    const replies = await Promise.all(Array.from({ length: 40 }, () => machine.post(BEAT, { cpu_sn: 'C1' })));
    expect(replies.map(({ status }) => status)).toEqual(Array(40).fill(200));
    await machine.post(BEAT, { cpu_sn: 'C2' }).expect(200);
  });
});

describe('a machine’s credential', () => {
  it('needs its own serial and code', async () => {
    const { serial_number: serial, activation_code: code } = (await makeMachine(t)).device;
    const other = (await makeMachine(t)).device;
    await beatAs(`device ${serial}:${code}`).expect(200);
    const unactivated = (await makeDevice(t)).serial_number;
    for (const wrong of [
      `${serial}:${other.activation_code}`,
      `${serial}:`,
      `${unactivated}:null`,
      `%00:${code}`,
      `%E4:${code}`,
      code,
    ]) {
      await beatAs(`Device ${wrong}`).expect(401);
    }
  });

  it('opens nothing else, and nothing once the machine is deactivated', async () => {
    const { device, machine } = await makeMachine(t);
    await machine.get(`/devices/${device.id}/`).expect(401);
    await machine.get('/cust-devices/').expect(401);
    await t.admin.post(`/devices/${device.id}/deactivate/`).expect(200);
    await machine.post(BEAT, {}).expect(401);
    await machine.get('/devices/check_update/').expect(401);
  });

  it('cannot be guessed at speed when the code is a short, imported one', async () => {
    const { serial_number } = await makeDevice(t, { activation_code: '4711' });
    for (let guess = 0; guess < 120; guess++) await beatAs(`Device ${serial_number}:${guess}`).expect(401);
    await beatAs(`Device ${serial_number}:4711`).expect(429);
    t.clock.advance(HOUR + MINUTE);
    await beatAs(`Device ${serial_number}:4711`).expect(200);
  }, 30_000);
});

describe('the update check', () => {
  function publish(content: string, fields: Record<string, string | number | boolean>) {
    t.clock.advance(1000);
    return bodyOf(
      t.admin.post('/product-files/').field(fields).attach('file', Buffer.from(content), 'setup.zip'),
      201,
    );
  }

  it('gives the last published file of the machine’s software, with a checksum and a link that works', async () => {
    const { software, machine } = await makeMachine(t);
    expect(await machine.read('/devices/check_update/')).toEqual({ latest: null });
    await publish('old', { software: software.id, version: '1.0' });
    await publish('new', { software: software.id, version: '1.1', customers_only: true });
    await publish('draft', { software: software.id, version: '2.0', is_active: false });
    await publish('other', { software: (await makeSoftware(t)).id, version: '3.0' });

    const { latest } = await machine.read('/devices/check_update/');
    expect(latest).toMatchObject({ version: '1.1', size: 3, sha256: hash('sha256', 'new') });
    expect(String((await supertest(t.origin).get(latest.url).responseType('blob').expect(200)).body)).toBe(
      'new',
    );
  });
});
