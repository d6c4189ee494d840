import { makeProduct } from '../../../test/catalogue-factories';
import { bodyOf } from '../../../test/client';
import { useTestApp } from '../../../test/test-app';
import { HOUR } from '../../common/clock';
import { sql } from '../../common/records';

const t = useTestApp();
const enquiry = {
  name: '测试访客',
  gender: 'female',
  company_name: '测试钣金厂',
  phone: '0512-66000000',
  desired_contact: 'phone',
};

it('takes a request with no login, and shows it to sales with the product asked about', async () => {
  const product = await makeProduct(t);
  const made = await t.visitor.create('/contact-requests/', {
    ...enquiry,
    product_id: product.id,
    consent: true,
    website: '',
  });
  expect(made).toMatchObject({ ...enquiry, email: '', product_name: product.name, consent: true });

  const sales = await t.staff('sales');
  expect(await sales.read('/contact-requests/', { product: product.id, q: '钣金' })).toEqual([made]);
  await t.visitor.get('/contact-requests/').expect(401);
  await t.admin.delete(`/product-displays/${product.id}/`).expect(200);
  expect(await sales.read(`/contact-requests/${made.id}/`)).toEqual({ ...made, product_id: null });
});

it('keeps nothing of the sender after a deletion', async () => {
  const { id, consent } = await t.visitor.create('/contact-requests/', {
    ...enquiry,
    email: 'buyer@example.com',
  });
  expect(consent).toBe(false);
  await t.admin.delete(`/contact-requests/${id}/`).expect(200, { id });
  await t.admin.get(`/contact-requests/${id}/`).expect(404);
  const entries = await t.db.rows(sql`SELECT * FROM audit_log WHERE resource = 'contact-requests'`);
  expect(entries).toHaveLength(1);
  expect(JSON.stringify(entries)).not.toMatch(/测试|66000000|buyer/);
});

it.each([
  ['name', ''],
  ['gender', undefined],
  ['company_name', '厂'.repeat(151)],
  ['phone', undefined],
  ['desired_contact', 'fax'],
  ['email', 'not an address'],
  ['consent', false],
  ['website', 'https://example.com'],
])('refuses %s: %j', async (field, value) => {
  const { errors } = await bodyOf(t.visitor.post('/contact-requests/', { ...enquiry, [field]: value }), 400);
  expect(Object.keys(errors)).toEqual([field]);
});

it('answers alike for an unpublished product and for none', async () => {
  const ask = (product_id: number) =>
    bodyOf(t.visitor.post('/contact-requests/', { ...enquiry, product_id }), 400);
  expect(await ask((await makeProduct(t, { is_active: false })).id)).toEqual(await ask(999_999));
});

it('takes twenty requests an hour from one network', async () => {
  const send = (address: string) =>
    t.visitor.with({ 'X-Forwarded-For': address }).post('/contact-requests/', enquiry);
  const replies = await Promise.all(Array.from({ length: 22 }, () => send('203.0.113.7')));
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(20);
  await send('203.0.113.7').expect(429).expect('Retry-After', /^\d+$/);
  await send('203.0.113.8').expect(201);
  t.clock.advance(HOUR);
  await send('203.0.113.7').expect(201);
});
