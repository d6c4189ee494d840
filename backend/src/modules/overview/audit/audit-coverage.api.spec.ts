import { AUDIT_ACTION, AUDIT_RESOURCE } from '@app/contract';
import { TOTP } from 'otpauth';
import { picture, sendForm } from '../../../../test/catalogue-factories';
import { bodyOf, browserHeaders, type Client } from '../../../../test/client';
import { orderFields, uniquePhone } from '../../../../test/factories';
import { useNoticeApp } from '../../../../test/notice-factories';
import { operationsOf } from '../../../../test/operations';
import { PASSWORD } from '../../../../test/test-app';

const { t, settingsOf, announce, deliveries } = useNoticeApp();

/** These change no record: a draft that a later save adopts, or one's own reading of one's inbox. */
const UNRECORDED = [
  'POST /auth/two_step/new_secret/',
  'POST /site-pictures/',
  'POST /notices/mark_all_read/',
  'POST /notices/{id}/mark_read/',
];

const walked = new Set(UNRECORDED);
const secrets = [PASSWORD];
const faults: string[] = [];
let newest = 0;

/** Makes a call that must succeed, and notes what is amiss with the entries that it leaves. */
async function write(
  call: string,
  body?: object,
  { files, by = t.admin }: { files?: any; by?: Client } = {},
) {
  const [method, path] = call.split(' ');
  const request = files
    ? sendForm(by, method.toLowerCase(), path, body, files)
    : by.call(method.toLowerCase(), path, body);
  const reply = await request;
  if (!reply.ok) throw new Error(`${call}: ${reply.text}`);
  walked.add(call.replace(/\/\d+\//, '/{id}/'));

  const entries = (await t.admin.read('/audit-log/', { range: '[0,9]', sort: '["id","DESC"]' })).filter(
    ({ id }) => id > newest,
  );
  if (entries.length === 0) faults.push(`${call} left no entry`);
  for (const { id, user_id, action, resource, summary } of entries) {
    newest = Math.max(newest, id);
    if (!user_id) faults.push(`${call} names nobody`);
    if (!AUDIT_ACTION.has(action) || !AUDIT_RESOURCE.has(resource))
      faults.push(`${action} ${resource} has no label`);
    if (action === 'update' && summary.length === 0) faults.push(`${call} tells no change`);
    for (const { field, label } of summary)
      if (field === label) faults.push(`${resource} ${field} has no label`);
  }
  return Object.assign(reply.body, { reply });
}

/** Creates a record, changes it, and gives it with the call that deletes it. */
async function record(resource: string, fields: object, change?: object, files?: object) {
  const made = await write(`POST /${resource}/`, fields, { files });
  const path = `/${resource}/${made.id}/`;
  if (change) await write(`PUT ${path}`, change);
  return { ...made, path, remove: () => write(`DELETE ${path}`) };
}

async function importInto(resource: string, text: string) {
  await write(`POST /${resource}/import/`, {}, { files: { file: ['rows.csv', Buffer.from(text)] } });
}

async function walkAccounts() {
  const role = await record(
    'roles',
    { name: 'walkers', permissions: ['users.view_user'] },
    { title: '巡检' },
  );
  const user = await record(
    'users',
    { username: 'walker', password: PASSWORD, groups: ['walkers'] },
    { email: 'walker@example.com' },
  );
  await write(`POST ${user.path}reset_password/`, { password: PASSWORD });
  await write(`PUT ${user.path}update_settings/`, { notification_preferences: { submission: false } });

  const logIn = async () => {
    const headers = browserHeaders(
      (await write('POST /auth/login/', { username: 'walker', password: PASSWORD }, { by: t.visitor })).reply,
    );
    secrets.push(...headers.Cookie.split('; ').map((cookie) => cookie.split('=')[1]));
    return t.visitor.with(headers);
  };
  await logIn();
  const by = await logIn();
  const other = (await by.read('/auth/sessions/')).find(({ is_current }) => !is_current);
  await write(`DELETE /auth/sessions/${other.id}/`, undefined, { by });
  await write('POST /auth/sessions/end_others/', {}, { by });
  const { id, token } = await write('POST /api-tokens/', { name: 'script' }, { by });
  await write(`DELETE /api-tokens/${id}/`, undefined, { by });

  const current_password = PASSWORD;
  const turnOn = async () => {
    const { secret } = await bodyOf(by.post('/auth/two_step/new_secret/'));
    const reply = await write(
      'POST /auth/two_step/turn_on/',
      { current_password, secret, code: new TOTP({ secret }).generate() },
      { by },
    );
    secrets.push(secret, ...reply.recovery_codes);
  };
  await turnOn();
  secrets.push(
    token,
    ...(await write('POST /auth/two_step/new_recovery_codes/', { current_password }, { by })).recovery_codes,
  );
  await write('POST /auth/two_step/turn_off/', { current_password }, { by });
  await write('POST /auth/logout/', {}, { by: await logIn() });
  await turnOn();
  await write(`POST ${user.path}clear_two_step/`);
  await user.remove();
  await role.remove();
}

async function walkCatalogueAndSite() {
  const image = ['front.png', await picture(40, 30).png().toBuffer()];
  const product = await record(
    'product-displays',
    { name: '打标机', tags: ['光纤'] },
    { price: 9, name_en: 'Marker' },
  );
  await write('POST /product-displays/reorder/', { ids: [product.id] });
  const thumbnail = await record('product-thumbnails', { product: product.id }, undefined, { image });
  const preview = await record('product-previews', { product: product.id }, undefined, { image });
  await write('POST /product-previews/reorder/', { ids: [preview.id] });
  const file = await record('product-files', { products: product.id }, { version: '2' }, { file: image });
  for (const each of [file, preview, thumbnail, product]) await each.remove();

  const visitor = {
    name: '访客',
    phone: uniquePhone(),
    company_name: '测试',
    gender: 'male',
    desired_contact: 'phone',
  };
  await write(`DELETE /contact-requests/${(await t.visitor.create('/contact-requests/', visitor)).id}/`);
  await write('PUT /site-settings/', { shortName: '新简称' });
  await write('PUT /site-pages/1/', { title: '新标题' });
  await write('PUT /calendar/', { weekdays: [1, 2, 3] });
}

async function walkCustomersAndDevices() {
  const customer = await record(
    'customers',
    { phone_number: uniquePhone(), auth_code: '739184' },
    { auth_code: '582047' },
  );
  const buyer = await record('customers', { phone_number: uniquePhone() });
  secrets.push('"739184"', '"582047"', `"${(await write(`POST ${customer.path}new_code/`)).auth_code}"`);
  await write(`POST ${customer.path}unlock_code/`);
  const software = await record(
    'product-software',
    { name: '打标', version: '1', encryption: 'md5 no.1' },
    { version: '2' },
  );
  secrets.push((await t.admin.read(`${software.path}secret/`)).secret);
  const seats = await record(
    'product-orders',
    { customer: customer.id, software: software.id },
    { quantity: 2 },
  );
  const device = await record(
    'devices',
    { serial_number: 'SN-1', customer: customer.id, software: software.id, activation_code: 'FIRST-CODE' },
    { activation_code: 'SECOND-CODE' },
  );
  secrets.push('FIRST-CODE', 'SECOND-CODE', (await write(`POST ${device.path}reissue/`, {})).activation_code);
  await write(`POST ${device.path}revoke_label/`);
  await write(`POST ${device.path}deactivate/`);
  await write(`POST ${device.path}transfer/`, { customer: buyer.id });
  for (const each of [device, seats, software, customer]) await each.remove();

  const { name } = await record('product-software', { name: 'Cut', version: '1', encryption: 'md5 no.1' });
  await importInto('customers', `phone,auth_code\n${buyer.phone_number},640913\n${uniquePhone()},208461`);
  await importInto('devices', `serial,phone,activation_code\nSN-2,${buyer.phone_number},THIRD-CODE`);
  await importInto('product-orders', `phone,software,quantity\n${buyer.phone_number},${name},1`);
  await importInto('aftersales-orders', `phone,contact,details\n${buyer.phone_number},Tester,No beam`);
  secrets.push('"640913"', '"208461"', 'THIRD-CODE');
}

async function walkOrders() {
  const order = await record('aftersales-orders', orderFields(), { internal_notes: '已回电' });
  await write(`POST ${order.path}assign_server/`, { server: t.admin.id });
  await write(`POST ${order.path}unassign_server/`, { server: t.admin.id });
  await write(`POST ${order.path}change_status/`, { status: 'processing' });
  const outcome = { problem_category: 'OTHER', resolution_status: 'RESOLVED' };
  const entries: [string, object, object?, object?][] = [
    ['activities', { subject: '备忘' }, { description: '已处理' }],
    ['logistics', { type: 'outbound' }, { tracking_number: 'SF1' }],
    ['reports', outcome, { internal_report: '已处理' }],
    ['service-logs', { type: 'chat', content: '已联系' }, { remark: '待回复' }],
    ['parts', { name: '镜片' }, { new_serial: 'L2' }],
    ['messages', { body: '您好' }],
    ['attachments', {}, { is_public: true }, { file: ['note.txt', Buffer.from('note')] }],
  ];
  for (const [kind, fields, change, files] of entries)
    await (
      await record(`aftersales-order-${kind}`, { after_sales_order: order.id, ...fields }, change, files)
    ).remove();
  await write(`POST ${order.path}finish/`, { ...outcome, content: '已完成' });
  await order.remove();
  await write(`POST ${order.path}restore/`);
  await (await record('saved-replies', { title: '问候', body: '您好' }, { body: '你好' })).remove();
}

async function walkChannels() {
  const settings: any = settingsOf('dingtalk');
  const channel = await record(
    'notice-channels',
    { name: '群', kind: 'dingtalk', events: ['order.status_changed'], ...settings },
    { name: '售后群' },
  );
  secrets.push(settings.secret, new URL(settings.url).search);
  await announce();
  await write(`POST /notice-deliveries/${(await deliveries())[0].id}/retry/`);
  await write(`POST ${channel.path}retry/`);
  await write(`POST ${channel.path}test/`, {});
  await channel.remove();
}

it('has an entry in words, and no secret, for every write that staff can make', async () => {
  for (const walk of [walkAccounts, walkCatalogueAndSite, walkCustomersAndDevices, walkOrders, walkChannels])
    await walk();
  const writes = operationsOf(t).operations.filter(
    ({ method, access }) => method !== 'get' && access.audience === 'staff',
  );
  expect(writes.map(({ name }) => name.replace('/api/', '/')).filter((name) => !walked.has(name))).toEqual(
    [],
  );
  expect([...new Set(faults)]).toEqual([]);

  const log = JSON.stringify(await t.admin.read('/audit-log/'));
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
  // Nor anything hashed or encrypted, which is long and has no spaces.
  expect(log.match(/\$argon2|"[\w-]{44,}"/g)).toBeNull();
}, 120_000);
