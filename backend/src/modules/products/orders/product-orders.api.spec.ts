import { buySeats, makeSoftware } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

it('lets sales record, change and delete an order', async () => {
  const [sales, customer, software] = [await t.staff('sales'), await makeCustomer(t), await makeSoftware(t)];
  const made = await sales.create('/product-orders/', { customer: customer.id, software: software.id });
  expect(made).toMatchObject({
    customer: customer.id,
    customer_name: customer.company_name,
    software_name: software.name,
    quantity: 1,
  });
  const path = `/product-orders/${made.id}/`;

  await sales.put(path, { quantity: 5 }).expect(200);
  expect(await sales.read(path)).toEqual({ ...made, quantity: 5, revision: 2 });
  await sales.delete(`/customers/${customer.id}/`).expect(409);
  await sales.delete(path).expect(200, { id: made.id });
  await sales.get(path).expect(404);
});

it('finds orders by customer, software or reference', async () => {
  const [customer, software] = [
    await makeCustomer(t, { company_name: '砺石五金' }),
    await makeSoftware(t, { name: '焊接工艺库' }),
  ];
  await buySeats(t, await makeCustomer(t), await makeSoftware(t));
  const order = await t.admin.create('/product-orders/', {
    customer: customer.id,
    software: software.id,
    reference: 'HT-77',
  });
  for (const query of [
    { customer: customer.id },
    { software: software.id },
    { q: '砺石' },
    { q: '焊接' },
    { q: 'ht-77' },
  ]) {
    expect(await t.admin.read('/product-orders/', query)).toEqual([order]);
  }
});

it.each([
  ['customer', 999_999],
  ['software', 999_999],
  ['quantity', -1],
  ['quantity', 2 ** 31],
])('refuses %s: %s', async (field, value) => {
  const body = { customer: (await makeCustomer(t)).id, software: (await makeSoftware(t)).id, [field]: value };
  expect(Object.keys((await bodyOf(t.admin.post('/product-orders/', body), 400)).errors)).toEqual([field]);
});
