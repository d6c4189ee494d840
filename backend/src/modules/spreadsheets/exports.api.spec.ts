import { AUDIT_RESOURCE } from '@app/contract';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { buySeats, makeProduct, makeSoftware } from '../../../test/catalogue-factories';
import { bodyOf } from '../../../test/client';
import { makeDevice } from '../../../test/device-factories';
import { makeCustomer, makeOrder } from '../../../test/factories';
import { exported, exportedRows, imported, upload } from '../../../test/sheet-factories';
import { useTestApp } from '../../../test/test-app';

const t = useTestApp();
const IMPORTED = ['customers', 'devices', 'product-orders', 'aftersales-orders'];
const SERIALS = ['000731', '86012345678901234567', '8.6E+19', 'ＳＮ－１', '-', "'1"];
const AWKWARD = ' 第一行;"引号"\r\n=SUM(A1)\t_x0041_\u0007 ';

beforeAll(async () => {
  t.clock.set('2026-02-28T16:30:45.678Z');
  const customer = await makeCustomer(t, {
    company_name: '=1+1',
    phone_number: '+8613800138000',
    auth_code: '042917',
    remark: AWKWARD,
  });
  await makeCustomer(t, { phone_number: '无', full_name: '#N/A', is_active: false });
  const software = await makeSoftware(t, { name: '打标', version: '1.10' });
  await makeSoftware(t, { name: '打标', version: '1.1' });
  const product = await makeProduct(t, { price: -1.5 });
  const fields = {
    customer: customer.id,
    software: software.id,
    product: product.id,
    activation_code: 'SECRET-CODE',
  };
  const devices = [];
  for (const serial_number of SERIALS)
    devices.push(
      await makeDevice(t, { ...fields, serial_number, delivered_on: '2026-01-31', warranty_months: 1 }),
    );
  await makeDevice(t, { customer: customer.id, serial_number: '000731' });
  await buySeats(t, customer, software, 2);
  await buySeats(t, customer, software, 2);
  await t.admin.put('/users/1/', { display_name: '管理员/值班' }).expect(200);
  await makeOrder(t, {
    details: AWKWARD,
    device_id: devices[0].id,
    served_by_ids: [1],
    priority: 'high',
    visit_at: '2026-03-02T09:00:00.5+08:00',
  });
  await makeOrder(t, { status: 'completed', reference: '007', phone_number: customer.phone_number });
  const order = await makeOrder(t, { reference: '007' });
  await t.admin
    .post('/aftersales-order-messages/', { after_sales_order: order.id, body: '=您好', is_public: true })
    .expect(201);
}, 60_000);

describe('exports', () => {
  it('writes CSV with a byte order mark, Chinese labels, business-zone times and the list’s filters', async () => {
    const english = t.admin.with({ 'Accept-Language': 'en' });
    const reply = await english.get('/aftersales-orders/export', {
      format: 'csv',
      filter: '{"priority":"high"}',
    });
    expect(reply.text).toMatch(/^\ufeff?工单号,/);
    expect(decodeURIComponent(reply.get('Content-Disposition'))).toMatch(
      /^attachment;.*售后工单-\d{8}-\d{4}\.csv$/,
    );
    expect((await exported(english, 'customers', { format: 'csv' })).subarray(0, 3).toString('hex')).toBe(
      'efbbbf',
    );
    expect(await exportedRows(english, 'aftersales-orders', { priority: 'high' })).toMatchObject([
      { 状态: '待处理', 优先级: '高', 创建时间: '2026-03-01 00:30:45', 问题描述: AWKWARD },
    ]);
  });

  it('marks formulas and long numbers as text in CSV, and stores them as text in a workbook', async () => {
    expect(await exportedRows(t.admin, 'devices', { q: '8601234' })).toMatchObject([
      { 序列号: "'86012345678901234567", 客户名称: "'=1+1", 客户电话: "'+8613800138000" },
    ]);
    expect((await exportedRows(t.admin, 'product-displays'))[0].价格).toBe('-1.5');
    const [, first] = await readSheet(await exported(t.admin, 'devices', { sort: '["id","ASC"]' }));
    expect(first.slice(0, 4)).toEqual(['000731', null, '+8613800138000', '=1+1']);
    expect(first).toContainEqual(new Date('2026-01-31'));
  });

  it.each(IMPORTED.flatMap((resource) => ['csv', 'xlsx'].map((format) => [resource, format])))(
    'imports %s back unchanged from %s',
    async (resource, format) => {
      const { length } = await t.admin.read(`/${resource}/`);
      expect(await imported(t.admin, resource, await exported(t.admin, resource, { format }))).toEqual([
        0,
        0,
        length,
      ]);
    },
  );

  const WITHOUT_EXPORT = /calendar|thumbnails|previews|tokens|^site/;
  it.each(AUDIT_RESOURCE.values.filter((resource) => !WITHOUT_EXPORT.test(resource)))(
    'exports %s whole and without secrets, to those who may see the list',
    async (resource) => {
      const { length } = await t.admin.read(`/${resource}/`);
      const rows = await exportedRows(t.admin, resource);
      expect(rows).toHaveLength(length);
      expect(JSON.stringify(rows)).not.toMatch(/042917|SECRET-CODE|argon2/);
      for (const staff of await inRoles()) {
        const list = await staff.get(`/${resource}/`);
        await staff.get(`/${resource}/export/`, { format: 'csv' }).expect(list.status);
      }
    },
  );

  it('refuses an unknown format or filter', async () => {
    expect(
      (await t.admin.get('/customers/export/', { format: 'pdf' }).expect(400)).body.errors,
    ).toHaveProperty('format');
    await t.admin.get('/customers/export/', { colour: 'red' }).expect(400);
  });
});

let staff;
function inRoles() {
  return (staff ??= Promise.all(['engineer', 'sales', 'editor', 'viewer'].map((role) => t.staff(role))));
}

describe('templates', () => {
  it.each(IMPORTED)('for %s has only columns that the import knows, in both languages', async (resource) => {
    for (const [language, format] of [
      ['zh', 'xlsx'],
      ['en', 'csv'],
    ]) {
      const client = t.admin.with({ 'Accept-Language': language });
      const file = await bodyOf(client.get(`/${resource}/import_template/`, { format }).responseType('blob'));
      expect(await bodyOf(upload(client, resource, file))).toMatchObject({ created: 0, ignored_columns: [] });
    }
  });

  it.each(['import_template', 'export'])(
    '%s formats whole columns as text, for rows that are typed in',
    async (call) => {
      const file = await bodyOf(t.admin.get(`/devices/${call}/`).responseType('blob'));
      const parts = unzipSync(file);
      const [sheet, styles] = ['worksheets/sheet1', 'styles'].map((name) =>
        strFromU8(parts[`xl/${name}.xml`]),
      );
      const formats = /<cellXfs.*<\/cellXfs>/s.exec(styles)[0].match(/<xf\b[^>]*>/g);
      // The serial, and the name, which the first device lacks.
      for (const column of [1, 2]) {
        const [, style] = new RegExp(`<col min="${column}" style="(\\d+)"`).exec(sheet);
        const [, id] = /numFmtId="(\d+)"/.exec(formats[Number(style)]);
        expect(styles).toContain(`<numFmt numFmtId="${id}" formatCode="@"`);
      }
    },
  );
});
