import { bodyOf } from '../../../../test/client';
import { makeCustomer, makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const at = (time: string) => `2026-${time}:00+08:00`;
const read = ({ id }) => t.admin.read(`/aftersales-orders/${id}/`);
const change = ({ id }, fields) => bodyOf(t.admin.put(`/aftersales-orders/${id}/`, fields));
const log = ({ id }, fields) =>
  t.admin.create('/aftersales-order-service-logs/', { after_sales_order: id, content: '记录', ...fields });
const say = ({ id }, is_public) =>
  t.admin.create('/aftersales-order-messages/', { after_sales_order: id, body: '您好', is_public });

/** Monday 2 November, 09:00. Medium priority has 4 and 24 working hours. */
function openOnMonday(fields = {}) {
  t.clock.set(at('11-02T09:00'));
  return makeOrder(t, fields);
}

it('sets due times by priority, and moves them with it', async () => {
  const order = await openOnMonday();
  expect(order).toMatchObject({
    response_due_at: at('11-02T14:00'),
    resolution_due_at: at('11-04T18:00'),
    due_at: at('11-02T14:00'),
  });
  expect(await change(order, { priority: 'high' })).toMatchObject({
    response_due_at: at('11-02T10:00'),
    resolution_due_at: at('11-02T18:00'),
  });
});

it('is overdue past a deadline, in the record and the queue alike, until that deadline is met', async () => {
  const order = await openOnMonday();
  const overdue = async () => [
    (await read(order)).is_overdue,
    (await t.admin.read('/aftersales-orders/', { id: order.id, is_overdue: true })).length,
  ];
  t.clock.set(at('11-02T14:00'));
  expect(await overdue()).toEqual([false, 0]);
  t.clock.set(at('11-02T14:01'));
  expect(await overdue()).toEqual([true, 1]);
  await say(order, true);
  expect(await overdue()).toEqual([false, 0]);
  t.clock.set(at('11-05T09:00'));
  expect(await overdue()).toEqual([true, 1]);
  await change(order, { status: 'completed' });
  expect(await overdue()).toEqual([false, 0]);
});

it('takes the first reply or logged contact as the response, and nothing internal', async () => {
  const order = await openOnMonday();
  t.clock.set(at('11-02T11:00'));
  await say(order, false);
  await log(order, { type: 'internal_note' });
  expect((await read(order)).responded_at).toBeNull();
  await say(order, true);
  expect(await read(order)).toMatchObject({ responded_at: at('11-02T11:00'), revision: 1 });
  await log(order, { type: 'phone_call', service_at: at('11-02T09:30') });
  await log(order, { type: 'email' });
  expect((await read(order)).responded_at).toBe(at('11-02T09:30'));
});

it('stands still while waiting on the customer, until their next message', async () => {
  const customer = await makeCustomer(t);
  const order = await openOnMonday({ customer_id: customer.id });
  t.clock.set(at('11-02T10:00'));
  await say(order, true);
  await change(order, { waiting_on_customer: true });
  t.clock.set(at('11-09T10:00'));
  expect((await read(order)).is_overdue).toBe(false);

  await (await t.customer(customer)).create(`/cust-as-order/${order.id}/messages/`, { body: '照片在此' });
  expect(await read(order)).toMatchObject({
    waiting_on_customer: false,
    is_overdue: false,
    resolution_due_at: at('11-11T18:00'),
  });
});

it('does not count the time that an order spent closed', async () => {
  const order = await openOnMonday({ waiting_on_customer: false });
  t.clock.set(at('11-02T11:00'));
  await change(order, { status: 'completed', waiting_on_customer: true });
  t.clock.set(at('11-03T11:00'));
  expect(await change(order, { status: 'processing' })).toMatchObject({
    waiting_on_customer: false,
    resolution_due_at: at('11-05T18:00'),
  });
});

it('moves the deadlines of open orders when a holiday is added', async () => {
  const [open, closed] = [await openOnMonday(), await change(await openOnMonday(), { status: 'completed' })];
  await t.admin
    .put('/calendar/', { days: [{ date: '2026-11-03', is_workday: false, name: '厂庆' }] })
    .expect(200);
  expect(await read(open)).toMatchObject({ resolution_due_at: at('11-05T18:00'), revision: 1 });
  expect(await read(closed)).toEqual(closed);
  expect((await openOnMonday()).resolution_due_at).toBe(at('11-05T18:00'));
});
