import { makeProduct } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder, SIGNATURE } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const path = ({ id }, action = '') => `/aftersales-orders/${id}/${action}`;
const WORK = {
  content: '更换电源',
  parts: [{ name: '电源', old_serial: 'A1', new_serial: 'B2' }],
  problem_category: 'HARDWARE',
  resolution_status: 'RESOLVED',
  customer_summary: '已恢复',
  signer: '客户代表',
  signature: SIGNATURE,
};

describe('finishing', () => {
  it('records work, parts, report, signature and status together, once for a repeated call', async () => {
    const order = await makeOrder(t);
    const engineer = (await t.staff('engineer')).with({ 'Idempotency-Key': 'visit' });
    for (let sent = 0; sent < 2; sent++)
      expect((await bodyOf(engineer.post(path(order, 'finish/'), WORK))).status).toBe('completed');
    expect(await t.admin.read(path(order, 'service_logs/'))).toMatchObject([
      { type: 'onsite_service', content: '更换电源' },
    ]);
    expect(await t.admin.read(path(order, 'service_report/'))).toMatchObject({
      parts: WORK.parts,
      summaries: [{ customer_summary: '已恢复', signer: '客户代表', signature: SIGNATURE }],
    });
  });

  it('keeps the order open when the fault is not resolved', async () => {
    const finished = await bodyOf(
      t.admin.post(path(await makeOrder(t), 'finish/'), { ...WORK, resolution_status: 'PENDING' }),
    );
    expect(finished.status).toBe('processing');
  });

  it('writes nothing when any part is refused', async () => {
    const order = await makeOrder(t, { status: 'cancelled' });
    await t.admin.post(path(order, 'finish/'), WORK).expect(409);
    const refusal = await bodyOf(
      t.admin.post(path(order, 'finish/'), {
        ...WORK,
        parts: [{ name: '' }],
        signature: 'data:image/svg+xml;base64,AAAA',
      }),
      400,
    );
    expect(Object.keys(refusal.errors).sort()).toEqual(['parts.0.name', 'signature']);
    expect(await t.admin.read(path(order, 'activities/'))).toHaveLength(1);
    expect((await t.admin.read(path(order, 'service_report/'))).parts).toEqual([]);
  });

  it('locks the parts that a signature covers, and no others', async () => {
    const order = await makeOrder(t);
    const addPart = async (name: string) =>
      `/aftersales-order-parts/${(await t.admin.create('/aftersales-order-parts/', { after_sales_order: order.id, name })).id}/`;
    const earlier = await addPart('镜片');
    await t.admin.post(path(order, 'finish/'), { ...WORK, signature: null, parts: [] }).expect(200);
    await t.admin.put(earlier, { name: '场镜' }).expect(200);
    await t.admin.post(path(order, 'finish/'), WORK).expect(200);
    const { parts, summaries } = await t.admin.read(path(order, 'service_report/'));
    const later = await addPart('风扇');

    expect(parts).toHaveLength(2);
    expect(summaries.find(({ signature }) => signature).last_part_id).toBe(
      Math.max(...parts.map(({ id }) => id)),
    );
    for (const { id } of parts) {
      const signed = `/aftersales-order-parts/${id}/`;
      expect((await bodyOf(t.admin.put(signed, { name: '别的' }), 409)).code).toBe('part.signed');
      await t.admin.delete(signed).expect(409);
      expect((await t.admin.read(signed)).is_signed).toBe(true);
    }
    expect((await bodyOf(t.admin.put(later, { name: '水泵' }))).is_signed).toBe(false);
    await t.admin.delete(later).expect(200);
  });

  it('keeps a signed summary from being rewritten', async () => {
    const order = await makeOrder(t);
    await t.admin.post(path(order, 'finish/'), WORK).expect(200);
    const [report] = await t.admin.read(path(order, 'reports/'));
    await t.admin
      .put(`/aftersales-order-reports/${report.id}/`, { customer_summary: '另一番话' })
      .expect(409);
    await t.admin
      .put(`/aftersales-order-reports/${report.id}/`, { ...report, internal_report: '补充' })
      .expect(200);
  });

  it('keeps a signed report and the summaries above it, even from a superuser, and no others', async () => {
    const order = await makeOrder(t);
    const addReport = async (customer_summary: string) => {
      const fields = { ...WORK, after_sales_order: order.id, customer_summary };
      return `/aftersales-order-reports/${(await t.admin.create('/aftersales-order-reports/', fields)).id}/`;
    };
    const [above, internal] = [await addReport('初步判断为电源故障'), await addReport('')];
    await t.admin.post(path(order, 'finish/'), { ...WORK, customer_summary: '' }).expect(200);
    const { id } = (await t.admin.read(path(order, 'reports/'))).find(({ is_signed }) => is_signed);
    const below = await addReport('回访正常');

    for (const covered of [above, `/aftersales-order-reports/${id}/`])
      expect((await bodyOf(t.admin.delete(covered), 409)).code).toBe('report.signed');
    for (const covered of [above, internal])
      await t.admin.put(covered, { customer_summary: '另一番话' }).expect(409);
    await t.admin.put(below, { customer_summary: '回访两次，均正常' }).expect(200);
    for (const free of [internal, below]) await t.admin.delete(free).expect(200);
  });

  it('keeps the order as it was signed, in both languages, whatever changes later', async () => {
    const product = await makeProduct(t, { name: '切割机', name_en: 'Cutter' });
    const customer = (await makeCustomer(t)).id;
    const device = await t.admin.create('/devices/', {
      customer,
      serial_number: 'SN-A',
      product: product.id,
    });
    const order = await makeOrder(t, { device_id: device.id, company_name: '原公司', details: '不出光' });
    await t.admin.post(path(order, 'finish/'), WORK).expect(200);
    const read = (language: string) =>
      t.admin.with({ 'Accept-Language': language }).read(path(order, 'service_report/'));
    const [chinese, english] = [await read('zh-hans'), await read('en')];

    await t.admin.put(`/devices/${device.id}/`, { product: null }).expect(200);
    await t.admin
      .put(path(order), { company_name: '新公司', details: '异响', status: 'processing', device_id: null })
      .expect(200);
    expect(await read('zh-hans')).toMatchObject({ company_name: '新公司', summaries: chinese.summaries });
    expect((await read('en')).summaries).toEqual(english.summaries);
    expect(chinese.summaries[0].signed_order).toMatchObject({
      company_name: '原公司',
      details: '不出光',
      status: 'completed',
      device: { serial_number: 'SN-A', product_name: '切割机' },
    });
    expect(english.summaries[0].signed_order.device.product_name).toBe('Cutter');
  });
});

describe('an order’s machine', () => {
  async function machine() {
    const { id: customer } = await makeCustomer(t);
    return t.admin.create('/devices/', {
      customer,
      serial_number: `SN-${customer}`,
      delivered_on: '2026-03-01',
      warranty_months: 12,
    });
  }

  it('was in warranty or not on the business day that the order was opened', async () => {
    const device = await machine();
    t.clock.set('2027-02-28T23:59:00+08:00');
    const covered = await makeOrder(t, { device_id: device.id });
    t.clock.set('2027-03-01T00:01:00+08:00');
    expect((await makeOrder(t, { device_id: device.id })).in_warranty).toBe(false);
    expect(await t.admin.read(path(covered))).toMatchObject({
      in_warranty: true,
      customer_id: device.customer,
      device: { serial_number: device.serial_number },
    });
    expect((await bodyOf(t.admin.put(path(covered), { device_id: null }))).in_warranty).toBeNull();
  });

  it('is judged by a warranty that is entered later, but not by one that is extended', async () => {
    const device = await machine();
    const warrant = (fields: object) => t.admin.put(`/devices/${device.id}/`, fields).expect(200);
    t.clock.set('2027-03-01T00:01:00+08:00');
    const uncovered = await makeOrder(t, { device_id: device.id });
    await warrant({ delivered_on: null });
    const unknown = await makeOrder(t, { device_id: device.id });
    expect(unknown.in_warranty).toBeNull();

    await warrant({ warranty_ends_on: '2027-02-28' });
    expect((await t.admin.read(path(unknown))).in_warranty).toBe(false);
    await warrant({ warranty_ends_on: '2027-03-01' });
    expect((await t.admin.read(path(unknown))).in_warranty).toBe(true);
    expect((await t.admin.read(path(uncovered))).in_warranty).toBe(false);
  });

  it('has its model named in the reader’s language', async () => {
    const product = await makeProduct(t, { name: '打标机', name_en: 'Marker' });
    const { id } = await machine();
    expect((await bodyOf(t.admin.put(`/devices/${id}/`, { product: product.id }))).product_name).toBe(
      '打标机',
    );
    const english = t.admin.with({ 'Accept-Language': 'en' });
    expect((await english.read(`/devices/${id}/`)).product_name).toBe('Marker');
    expect(await english.read('/product-displays/names/')).toContainEqual(
      expect.objectContaining({ name: 'Marker' }),
    );
  });

  it('must be the customer’s own', async () => {
    const [device, other] = [await machine(), await makeCustomer(t)];
    const order = await makeOrder(t, { customer_id: other.id });
    expect((await bodyOf(t.admin.put(path(order), { device_id: device.id }), 400)).errors).toHaveProperty(
      'device_id',
    );
    await t.admin
      .put(path(await makeOrder(t, { device_id: device.id })), { customer_id: other.id })
      .expect(400);
  });
});
