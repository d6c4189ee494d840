import { makeCustomer, makeOrder } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

/** An order whose customer wrote at 10:00. */
async function asked() {
  t.clock.set('2026-11-02T09:00:00+08:00');
  const customer = await makeCustomer(t);
  const { id, revision } = await makeOrder(t, { customer_id: customer.id });
  const portal = await t.customer(customer);
  const path = `/aftersales-orders/${id}/`;
  const ask = () => portal.create(`/cust-as-order/${id}/messages/`, { body: '何时上门？' });
  const add = (kind: string, fields: object) =>
    t.admin.create(`/aftersales-order-${kind}/`, { after_sales_order: id, ...fields });
  async function needsReply() {
    const { needs_reply } = await t.admin.read(path);
    expect(await t.admin.read('/aftersales-orders/', { id, needs_reply })).toHaveLength(1);
    expect(await t.admin.read('/aftersales-orders/', { id, needs_reply: !needs_reply })).toEqual([]);
    return needs_reply;
  }
  expect(await needsReply()).toBe(false);
  t.clock.set('2026-11-02T10:00:00+08:00');
  await ask();
  return { path, revision, ask, add, needsReply };
}

it('marks an order from the customer’s message until a reply is sent to them', async () => {
  const { path, revision, add, needsReply } = await asked();
  await add('messages', { body: '先查库存', is_public: false });
  expect(await needsReply()).toBe(true);
  await add('messages', { body: '明天上午', is_public: true });
  expect(await needsReply()).toBe(false);
  expect((await t.admin.read(path)).revision).toBe(revision);
});

it('takes a logged contact as the answer, unless it came before the message', async () => {
  const { add, needsReply } = await asked();
  await add('service-logs', { type: 'internal_note', content: '待查' });
  await add('service-logs', { type: 'phone_call', content: '补记', service_at: '2026-11-02T09:30:00+08:00' });
  expect(await needsReply()).toBe(true);
  await add('service-logs', { type: 'phone_call', content: '已回电' });
  expect(await needsReply()).toBe(false);
});

it('takes a contact that is typed with the message’s own minute as the answer', async () => {
  const { ask, add, needsReply } = await asked();
  t.clock.set('2026-11-02T10:05:40+08:00');
  await ask();
  await add('service-logs', {
    type: 'phone_call',
    content: '已回电',
    service_at: '2026-11-02T10:05:00+08:00',
  });
  expect(await needsReply()).toBe(false);
});

it('clears the mark when every unanswered message is deleted', async () => {
  const { ask, add, needsReply } = await asked();
  await add('messages', { body: '明天上午', is_public: true });
  t.clock.set('2026-11-02T11:00:00+08:00');
  for (const [message, remains] of [
    [await ask(), true],
    [await ask(), false],
  ]) {
    await t.admin.delete(`/aftersales-order-messages/${message.id}/`).expect(200);
    expect(await needsReply()).toBe(remains);
  }
});

it('clears the mark on closing, and sets it again when the customer writes on the closed order', async () => {
  const { path, ask, needsReply } = await asked();
  await t.admin.put(path, { status: 'processing' }).expect(200);
  expect(await needsReply()).toBe(true);
  await t.admin.put(path, { status: 'completed' }).expect(200);
  expect(await needsReply()).toBe(false);
  await ask();
  await t.admin.put(path, { internal_notes: '已看到' }).expect(200);
  expect(await needsReply()).toBe(true);
});
