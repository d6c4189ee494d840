import { bodyOf } from '../../../../test/client';
import { makeCustomer, uniquePhone } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();

describe('customers', () => {
  it('creates, reads, changes and deletes one', async () => {
    const made = await makeCustomer(t, { address: '苏州' });
    expect(made).toMatchObject({
      address: '苏州',
      remark: '',
      is_active: true,
      revision: 1,
      has_wechat: false,
    });
    expect(await t.admin.read(`/customers/${made.id}/`)).toEqual(made);

    const changed = await bodyOf(t.admin.put(`/customers/${made.id}/`, { ...made, remark: '老客户' }));
    expect(changed).toEqual({ ...made, remark: '老客户', revision: 2 });

    expect(await bodyOf(t.admin.delete(`/customers/${made.id}/`))).toEqual({ id: made.id });
    await t.admin.get(`/customers/${made.id}/`).expect(404);
  });

  it('generates an auth code, keeps a given one with its zeros, and stores neither in the clear', async () => {
    expect((await makeCustomer(t)).auth_code).toMatch(/^\d{6}$/);
    expect((await makeCustomer(t, { auth_code: '004217' })).auth_code).toBe('004217');
    const stored = await t.db.rows(
      sql`SELECT auth_code AS text FROM customers UNION ALL SELECT changes::text FROM audit_log`,
    );
    expect(JSON.stringify(stored)).not.toContain('004217');
  });

  it('shows the auth code only to those who may change customers', async () => {
    const { id } = await makeCustomer(t);
    const engineer = await t.staff('engineer');
    expect(await engineer.read(`/customers/${id}/`)).not.toHaveProperty('auth_code');
    expect((await engineer.read('/customers/'))[0]).not.toHaveProperty('auth_code');
    expect(await (await t.staff('sales')).read(`/customers/${id}/`)).toHaveProperty('auth_code');
  });

  it('keeps a phone as typed, and refuses a second customer with another spelling of it', async () => {
    const first = await makeCustomer(t, { phone_number: '+86 138-0013-8000' });
    expect(first.phone_number).toBe('+86 138-0013-8000');
    for (const phone_number of ['13800138000', '008613800138000', '１３８００１３８０００']) {
      const refusal = await bodyOf(t.admin.post('/customers/', { phone_number }), 409);
      expect(Object.keys(refusal.errors)).toEqual(['phone_number']);
    }
    expect(await t.admin.read('/customers/', { phone_number: '138 0013 8000' })).toEqual([first]);
  });

  it('tells extensions of one switchboard apart', async () => {
    await makeCustomer(t, { phone_number: '0755-86001234转801' });
    await makeCustomer(t, { phone_number: '0755-86001234转802' });
    await t.admin.post('/customers/', { phone_number: '075586001234分机801' }).expect(409);
  });

  it.each([
    ['a new phone', () => ({ phone_number: uniquePhone() }), 0],
    ['a new code', () => ({ auth_code: '999999' }), 0],
    ['the same phone spelled otherwise', (customer) => ({ phone_number: `+86${customer.phone_number}` }), 1],
    ['the record sent back', (customer) => customer, 1],
  ])('after %s, keeps or ends the sessions and the WeChat binding', async (_, change, kept) => {
    const customer = await makeCustomer(t, { auth_code: '111111' });
    await t.db.rows(
      sql`INSERT INTO wechat_identities (created_at, customer_id, app_id, open_id) VALUES (now(), ${customer.id}, 'app', ${customer.phone_number})`,
    );
    const changed = await bodyOf(t.admin.put(`/customers/${customer.id}/`, change(customer)));
    expect(changed.has_wechat).toBe(kept === 1);
    expect(await t.db.value(sql`SELECT session_epoch FROM customers WHERE id = ${customer.id}`)).toBe(
      2 - kept,
    );
  });

  it('finds a customer by a character, pinyin, initials or the tail of the phone', async () => {
    const { id } = await makeCustomer(t, {
      company_name: '深圳激光',
      full_name: '曾吕',
      phone_number: '137 5555 4321',
    });
    for (const q of ['圳', '激光', 'shenzhen', 'SZJG', 'zenglv', '4321', '+8613755554321', '深圳 4321']) {
      expect([q, (await t.admin.read('/customers/', { q })).map((found) => found.id)]).toEqual([q, [id]]);
    }
  });
});
