import { bodyOf } from '../../../../test/client';
import { makeCustomer, uniquePhone } from '../../../../test/factories';
import { itOnPostgres, unique, useTestApp } from '../../../../test/test-app';
import { useWechatMock } from '../../../../test/wechat-mock';
import { MINUTE } from '../../../common/clock';

const wechat = useWechatMock();
const t = useTestApp({ env: () => ({ ...wechat.env(), LOG_LEVEL: 'silent' }) });

const newPerson = (fields = {}) => ({ openid: `open-${unique()}`, ...fields });
const as = ({ token }) => t.visitor.with({ Authorization: `Bearer ${token}` });

function logIn(person, fields: { app?; phone_code?: string } = {}) {
  const code = wechat.loginCode(fields.app ?? 'mini_program', person);
  return t.visitor.post('/customer-auth/wechat_login/', { code, ...fields });
}

const logInWithPhone = (person, phone = uniquePhone()) =>
  logIn(person, { phone_code: wechat.phoneCode(phone) });
const ticketFor = async (person) => (await bodyOf(logIn(person), 409)).binding_ticket;
const bind = (binding_ticket, { phone_number, auth_code }) =>
  t.visitor.post('/customer-auth/wechat_bind/', { binding_ticket, phone_number, auth_code });

describe('with a phone that WeChat verified', () => {
  it('finds the customer, and pays for the number only the first time', async () => {
    const [person, phone] = [newPerson(), uniquePhone()];
    const row = await makeCustomer(t, { phone_number: `+86 ${phone}` });
    const first = await logInWithPhone(person, phone).expect(200);
    expect(first.body).toMatchObject({ customer: { id: row.id, has_wechat: true }, via_wechat: true });
    expect(first.text).not.toContain('mock-session-key');
    expect((await bodyOf(logInWithPhone(person))).customer.id).toBe(row.id);
    expect(wechat.callsTo('getuserphonenumber')).toHaveLength(1);
  });

  it('creates a customer, who has no auth code until they set one', async () => {
    const login = await bodyOf(logIn(newPerson(), { phone_code: wechat.phoneCode('91234567', '852') }));
    const { id, phone_number, has_auth_code } = login.customer;
    expect([phone_number, has_auth_code]).toEqual(['+85291234567', false]);
    expect((await bodyOf(as(login).post(`/cust-profile/${id}/unbind_wechat/`), 409)).code).toBe(
      'wechat.only_login',
    );
    await as(login).post(`/cust-profile/${id}/reset_auth_code/`, { new_auth_code: '135790' }).expect(200);
    await t.visitor.post('/customer-auth/login/', { phone_number, auth_code: '135790' }).expect(200);
  });

  it('neither admits nor binds an inactive customer', async () => {
    const row = await makeCustomer(t, { is_active: false });
    await logInWithPhone(newPerson(), row.phone_number).expect(403);
    expect((await t.admin.read(`/customers/${row.id}/`)).has_wechat).toBe(false);
  });

  itOnPostgres('makes one customer of first logins that race', async () => {
    const [one, other, phone] = [newPerson(), newPerson(), uniquePhone()];
    const logins = await Promise.all(
      [one, one, other, other].map((who) => bodyOf(logInWithPhone(who, phone))),
    );
    expect(new Set(logins.map(({ customer }) => customer.id)).size).toBe(1);
  });
});

describe('binding', () => {
  it('takes the auth code once, and WeChat alone from then on', async () => {
    const [person, row] = [newPerson(), await makeCustomer(t, { auth_code: '111111' })];
    const ticket = await ticketFor(person);
    await bind(ticket, { ...row, auth_code: '222222' }).expect(401);
    await logIn(person).expect(409);
    await bind(ticket, row).expect(200);
    const login = await bodyOf(logIn(person));
    expect(login.customer.id).toBe(row.id);
    await as(login).post(`/cust-profile/${row.id}/reset_auth_code/`, { new_auth_code: '333333' }).expect(200);
  });

  it('knows a person across apps by unionid, and never by openid', async () => {
    const person = newPerson({ unionid: `union-${unique()}` });
    const { customer } = await bodyOf(logInWithPhone(person));
    await logIn({ openid: person.openid }, { app: 'official_account' }).expect(409);
    const joined = await bodyOf(logIn(newPerson({ unionid: person.unionid }), { app: 'website' }));
    expect(joined.customer.id).toBe(customer.id);
  });

  it('refuses a ticket that is changed, has expired, or has bound another customer', async () => {
    const [row, other, ticket] = [await makeCustomer(t), await makeCustomer(t), await ticketFor(newPerson())];
    expect((await bodyOf(bind(`AAAA${ticket.slice(4)}`, row), 401)).code).toBe('wechat.bad_ticket');
    await bind(ticket, row).expect(200);
    expect((await bodyOf(bind(ticket, other), 409)).code).toBe('wechat.bound_elsewhere');
    t.clock.advance(31 * MINUTE);
    expect((await bodyOf(bind(ticket, row), 401)).code).toBe('wechat.bad_ticket');
  });

  it('is undone, with its sessions, when staff give a new code', async () => {
    const person = newPerson();
    const login = await bodyOf(logInWithPhone(person));
    await t.admin.put(`/customers/${login.customer.id}/`, { auth_code: '444444' }).expect(200);
    await as(login).get('/customer-auth/login_state/').expect(401);
    await logIn(person).expect(409);
  });

  it('is undone, with its sessions, by the customer', async () => {
    const [person, row] = [newPerson(), await makeCustomer(t)];
    const [login, owner] = [await bodyOf(bind(await ticketFor(person), row)), await t.customer(row)];
    expect((await bodyOf(owner.post(`/cust-profile/${row.id}/unbind_wechat/`))).has_wechat).toBe(false);
    await as(login).get('/customer-auth/login_state/').expect(401);
    await owner.get('/customer-auth/login_state/').expect(200);
    await logIn(person).expect(409);
  });
});

describe('refusals', () => {
  it.each([
    [40029, 401, 'wechat.bad_code'],
    [40163, 401, 'wechat.bad_code'],
    [40226, 403, 'wechat.blocked_user'],
    [45011, 503, 'wechat.unavailable'],
    [40125, 503, 'wechat.unavailable'],
    [(response) => response.end('{}'), 503, 'wechat.unavailable'],
  ])('answers WeChat’s %s with %i %s', async (trouble, status, code) => {
    wechat.fail('jscode2session', trouble);
    expect((await bodyOf(logIn(newPerson()), status)).code).toBe(code);
  });

  it('gives a snapshot user no ticket', async () => {
    const refusal = await bodyOf(logIn(newPerson({ is_snapshotuser: 1 }), { app: 'official_account' }), 403);
    expect([refusal.code, refusal.binding_ticket]).toEqual(['wechat.snapshot_user', undefined]);
  });

  it('takes a phone code from the Mini Program alone, and only a real one', async () => {
    await logIn(newPerson(), { app: 'website', phone_code: wechat.phoneCode(uniquePhone()) }).expect(400);
    await logIn(newPerson(), { phone_code: uniquePhone() }).expect(401);
  });

  it('keeps one address from spending the account’s quota', async () => {
    t.clock.advance(0);
    const client = t.visitor.with({ 'X-Forwarded-For': '198.51.100.7' });
    const attempt = () => client.post('/customer-auth/wechat_login/', { code: 'made-up' });
    for (let call = 0; call < 120; call++) await attempt().expect(401);
    await attempt().expect(429);
    expect(wechat.calls).toHaveLength(120);
  }, 60_000);
});
