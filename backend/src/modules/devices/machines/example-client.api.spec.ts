import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { bodyOf } from '../../../../test/client';
import { makeBuyer } from '../../../../test/device-factories';
import { useTestApp } from '../../../../test/test-app';

const CLIENT = resolve(__dirname, '../../../../../docs/examples/machine.mjs');
const SERIAL = '激光:01/A';

const t = useTestApp();
let folder: string;
beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'machine-'))));
afterAll(() => rm(folder, { recursive: true }));

const run = async (...words: unknown[]) =>
  (await promisify(execFile)(process.execPath, [CLIENT, ...words.map(String)], { cwd: folder })).stdout;

it('the example client registers, sends a heartbeat, and accepts only its own intact licence', async () => {
  const { customer, software, register } = await makeBuyer(t, 1);
  const output = await run(t.origin, customer.phone_number, customer.auth_code, software.id, SERIAL);
  const [device] = await t.admin.read('/devices/', { customer: customer.id });
  expect(device).toMatchObject({ serial_number: SERIAL, online: true, disk_sn: 'SAMPLE-DISK' });
  expect(output).toContain(device.activation_code);
  expect(output).toContain('valid with no expiry');
  await expect(run('verify', software.id, 'ANOTHER')).rejects.toThrow('another machine');

  const machine = t.visitor.with({
    Authorization: `Device ${encodeURIComponent(SERIAL)}:${device.activation_code}`,
  });
  const verifyAfter = async (hardware: object, alter = (license: string) => license) => {
    await machine.post('/devices/upload_info/', hardware).expect(200);
    await writeFile(join(folder, 'machine.lic'), alter((await bodyOf(register(SERIAL))).license));
    return run('verify', software.id, SERIAL);
  };
  expect(await verifyAfter({ disk_sn: 'REPLACED' })).toContain('valid');
  await expect(verifyAfter({}, (license) => license.replace('v1.e', 'v1.f'))).rejects.toThrow('not genuine');
  await expect(verifyAfter({ cpu_sn: 'OTHER', plc_sn: 'OTHER' })).rejects.toThrow('other hardware');
  await t.admin.put(`/devices/${device.id}/`, { license_expires_on: '2020-01-01' }).expect(200);
  await expect(verifyAfter({})).rejects.toThrow('expired');
}, 30_000);
