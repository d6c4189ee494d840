import { makeProduct } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { labelTokenOf, makeDevice } from '../../../../test/device-factories';
import { useTestApp } from '../../../../test/test-app';
import { MINUTE } from '../../../common/clock';

describe('labels', () => {
  const t = useTestApp({ env: { PUBLIC_URL: 'https://laser.example' } });

  it('differ for each machine, and stay the same when printed again', async () => {
    const { customer } = await makeDevice(t);
    await makeDevice(t, { customer });
    const labels = await t.admin.read('/device-labels/', { customer });
    expect(new Set(labels.map(({ url }) => url)).size).toBe(2);
    expect(labels[0].url).toMatch(/^https:\/\/laser\.example\/report\/[\w-]{22}$/);
    expect(await t.admin.read('/device-labels/', { customer })).toEqual(labels);
  });

  it('tell a stranger only the model and serial, and lead staff to the device', async () => {
    const product = await makeProduct(t, { name: '打标机', name_en: 'Marker' });
    const device = await makeDevice(t, { product: product.id, name: '老王的机器' });
    const path = `/labels/${await labelTokenOf(t, device)}/`;
    const nameplate = { serial_number: device.serial_number, product_name: '打标机', device_id: null };
    for (const caller of [t.visitor, await t.customer({ id: device.customer }), await t.staff('editor')]) {
      expect(await caller.read(path)).toEqual(nameplate);
    }
    expect((await t.visitor.read(path, { lang: 'en' })).product_name).toBe('Marker');
    expect((await (await t.staff('engineer')).read(path)).device_id).toBe(device.id);
  });

  it('stop working once revoked, and are replaced', async () => {
    const device = await makeDevice(t);
    const old = await labelTokenOf(t, device);
    await t.admin.post(`/devices/${device.id}/revoke_label/`).expect(200);
    await t.visitor.get(`/labels/${old}/`).expect(404);
    await t.visitor.get(`/labels/${await labelTokenOf(t, device)}/`).expect(200);
  });

  it('are rate-limited for each address', async () => {
    const path = `/labels/${await labelTokenOf(t, await makeDevice(t))}/`;
    const guesser = t.visitor.with({ 'X-Forwarded-For': '198.51.100.9' });
    for (let n = 0; n < 120; n++) await guesser.get(`/labels/${String(n).padStart(22, 'A')}/`).expect(404);
    expect((await guesser.get(path).expect(429)).get('Retry-After')).toBeDefined();
    await t.visitor.get(path).expect(200);
    t.clock.advance(11 * MINUTE);
    await guesser.get(path).expect(200);
  }, 30_000);
});

describe('with no PUBLIC_URL', () => {
  const t = useTestApp();

  it('labels are refused, since they would lead nowhere', async () => {
    expect((await bodyOf(t.admin.get('/device-labels/'), 409)).code).toBe('server.no_public_url');
  });
});
