import { MAX_OUTSIDE_ATTACHMENTS } from '@app/contract';
import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder, SIGNATURE } from '../../../../test/factories';
import { exportedRows } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const BASE = '/aftersales-order-attachments/';
const PICTURE = Buffer.from(SIGNATURE.split(',')[1], 'base64');
const fetchAs = (caller, url: string) => caller.get(url.slice('/api'.length));

async function customerWithOrder() {
  const customer = await makeCustomer(t);
  return { portal: await t.customer(customer), order: await makeOrder(t, { customer_id: customer.id }) };
}

it('keeps what staff attach internal, preview included, until they show it and again after they hide it', async () => {
  const { portal, order } = await customerWithOrder();
  const [engineer, sales, other] = [
    await t.staff('engineer'),
    await t.staff('sales'),
    (await customerWithOrder()).portal,
  ];
  const made = await bodyOf(
    engineer.post(BASE).field('after_sales_order', order.id).attach('file', PICTURE, '现场 1.png'),
    201,
  );
  expect(made).toMatchObject({
    name: '现场 1.png',
    type: 'image/png',
    is_public: false,
    sender: 'staff',
    operator_id: engineer.id,
  });
  const reach = (url = made.url) =>
    Promise.all(
      [engineer, sales, portal, other, t.visitor].map(
        async (caller) => (await fetchAs(caller, url).query({ size: 160 })).status,
      ),
    );
  expect(
    await exportedRows(t.admin, 'aftersales-order-attachments', { after_sales_order: order.id }),
  ).toMatchObject([{ 工单号: order.order_number, 文件名: '现场 1.png', 客户可见: '否' }]);
  const shown = async () => (await portal.read(`/cust-as-order/${order.id}/`)).attachments;

  expect([await reach(), await shown()]).toEqual([[200, 404, 404, 404, 404], []]);
  await engineer.put(`${BASE}${made.id}/`, { is_public: true }).expect(200);
  const [{ url: link }] = await shown();
  expect([await reach(), await reach(link)]).toEqual([
    [200, 404, 200, 404, 404],
    [200, 200, 200, 200, 200],
  ]);
  await engineer.put(`${BASE}${made.id}/`, { is_public: false }).expect(200);
  expect(await reach(link)).toEqual([200, 404, 404, 404, 404]);

  await t.admin.delete(`${BASE}${made.id}/`).expect(200);
  await fetchAs(engineer, made.url).expect(404);
});

it('takes a customer’s files on their own order, up to a limit', async () => {
  const { portal, order } = await customerWithOrder();
  const attach = (caller) =>
    caller.post(`/cust-as-order/${order.id}/attachments/`).attach('file', Buffer.from('log'), 'run.log');
  await attach((await customerWithOrder()).portal).expect(404);
  for (let count = 0; count < MAX_OUTSIDE_ATTACHMENTS; count++) await attach(portal).expect(201);
  expect((await bodyOf(attach(portal), 409)).code).toBe('order.too_many_files');
  expect(await t.admin.read(BASE, { after_sales_order: order.id, is_public: true })).toHaveLength(
    MAX_OUTSIDE_ATTACHMENTS,
  );
});
