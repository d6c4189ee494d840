import { bodyOf } from '../../../../test/client';
import { labelTokenOf } from '../../../../test/device-factories';
import { makeCustomer, makeOrder, orderFields } from '../../../../test/factories';
import { unique, useTestApp } from '../../../../test/test-app';

const t = useTestApp({ env: { PUBLIC_URL: 'https://beamdesk.example' } });
const stranger = () => t.visitor.with({ 'X-Forwarded-For': `2001:db8:${unique()}::1` });
const report = (fields = {}) =>
  stranger().create('/fault-reports/', orderFields({ consent: true, ...fields }));
const staffView = async ({ order_number }) =>
  (await t.admin.read('/aftersales-orders/', { q: order_number }))[0];

it('opens an order from a label, for the machine and its owner', async () => {
  const owner = await makeCustomer(t, { company_name: '机主公司' });
  const device = await t.admin.create('/devices/', { customer: owner.id, serial_number: 'SN-LABEL' });
  const reported = await report({ label: await labelTokenOf(t, device), is_urgent: true });
  expect(await staffView(reported)).toMatchObject({
    source: 'label',
    device_id: device.id,
    customer_id: owner.id,
    company_name: '机主公司',
    priority: 'high',
  });
  expect(await t.visitor.read(`/order-links/${reported.token}/`)).toMatchObject({
    status: 'pending',
    device: { serial_number: 'SN-LABEL' },
  });
  expect(await (await t.customer(owner)).read('/cust-as-order/')).toHaveLength(1);
  await stranger()
    .post('/fault-reports/', orderFields({ label: 'x'.repeat(22) }))
    .expect(404);
});

it('opens an order from the site, and links no customer on a typed phone number', async () => {
  const { phone_number } = await makeCustomer(t);
  expect(await staffView(await report({ phone_number, customer_id: 1, device_id: 1 }))).toMatchObject({
    source: 'website',
    customer: null,
    device: null,
  });
});

it('gives the link again to staff who may change the order, if it has one, and records who took it', async () => {
  const reported = await report();
  const linkOf = ({ id }) => `/aftersales-orders/${id}/private_link/`;
  const path = linkOf(await staffView(reported));
  const engineer = await t.staff('engineer');
  expect(await engineer.read(path)).toEqual({
    url: `https://beamdesk.example/track/${reported.token}`,
  });
  await (await t.staff('viewer')).get(path).expect(403);
  await t.admin.get(linkOf(await makeOrder(t))).expect(409);

  const log = await t.admin.read('/audit-log/', { action: 'view_private_link' });
  expect(log).toMatchObject([{ user_id: engineer.id, record_name: reported.order_number }]);
  expect(JSON.stringify(log)).not.toContain(reported.token);
});

it('gives a repeated report the same link, and stops spam', async () => {
  const [sender, body] = [stranger(), orderFields()];
  const again = () => sender.with({ 'Idempotency-Key': 'form' }).create('/fault-reports/', body);
  expect(await again()).toEqual(await again());
  await sender.post('/fault-reports/', { ...body, website: 'https://spam.example' }).expect(400);
  for (let sent = 2; sent < 20; sent++) await sender.create('/fault-reports/', body);
  await sender.post('/fault-reports/', body).expect(429);
});

it('lets the link’s holder write, attach, cancel and rate, on that one order', async () => {
  const [reported, other] = [await report(), await report()];
  const [link, { id }] = [`/order-links/${reported.token}/`, await staffView(reported)];
  await t.visitor.create(`${link}messages/`, { body: '还是不行' });
  const { url } = await bodyOf(
    t.visitor.post(`${link}attachments/`).attach('file', Buffer.from('E2'), '日志.txt'),
    201,
  );
  expect((await t.visitor.get(url.slice('/api'.length)).expect(200)).body.toString()).toBe('E2');
  await t.admin.post(`/aftersales-orders/${id}/change_status/`, { status: 'completed' }).expect(200);
  expect(await bodyOf(t.visitor.post(`${link}rate/`, { rating: 5 }))).toMatchObject({
    rating: 5,
    messages: [{ sender: 'reporter', body: '还是不行' }],
    attachments: [{ name: '日志.txt', size: 2 }],
  });
  expect((await bodyOf(t.visitor.post(`/order-links/${other.token}/cancel/`))).status).toBe('cancelled');

  for (const forged of [other.token.replace(/^\d+/, id), `${id}-`, `0${reported.token}`])
    await t.visitor.get(`/order-links/${forged}/`).expect(404);
  await t.admin.delete(`/aftersales-orders/${id}/`).expect(200);
  await t.visitor.get(link).expect(404);
  await t.visitor.get(url.slice('/api'.length)).expect(404);
});
