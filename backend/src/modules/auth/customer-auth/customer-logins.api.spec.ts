import { bodyOf, browserHeaders } from '../../../../test/client';
import { makeCustomer, uniquePhone } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';

const t = useTestApp();

const logIn = ({ phone_number, auth_code }) =>
  t.visitor.post('/customer-auth/login/', { phone_number, auth_code });
const STATE = '/customer-auth/login_state/';

it('logs in by any spelling of the phone, and shows neither code nor remark', async () => {
  const row = await makeCustomer(t, { remark: 'internal' });
  const { id, full_name, company_name, phone_number, address, revision } = row;
  expect(await bodyOf(logIn({ ...row, phone_number: `+86 ${phone_number}` }))).toEqual({
    customer: {
      id,
      full_name,
      company_name,
      phone_number,
      address,
      revision,
      has_auth_code: true,
      has_wechat: false,
    },
    token: expect.any(String),
    via_wechat: false,
  });
});

it.each(['Bearer', 'Token'])('takes the token as %s, with no CSRF token, until logout', async (scheme) => {
  const login = await bodyOf(logIn(await makeCustomer(t)));
  const client = t.visitor.with({ Authorization: `${scheme} ${login.token}` });
  expect(await client.read(STATE)).toEqual(login);
  await client.get('/auth/login_state/').expect(401);
  await client.post('/customer-auth/logout/').expect(200);
  await client.get(STATE).expect(401);
});

it('keeps a browser logged in by cookie, hides the token from it, and wants the CSRF token on writes', async () => {
  const headers = browserHeaders(await logIn(await makeCustomer(t)));
  const browser = t.visitor.with(headers);
  expect((await browser.read(STATE)).token).toBeNull();
  await t.visitor.with({ Cookie: headers.Cookie }).post('/customer-auth/logout/').expect(403);
  await browser.post('/customer-auth/logout/').expect(200);
  await browser.get(STATE).expect(401);
});

it('answers alike for a wrong code, an unknown phone and an inactive customer', async () => {
  const row = await makeCustomer(t, { auth_code: '111111' });
  const refusal = await bodyOf(logIn({ ...row, auth_code: '222222' }), 401);
  expect(await bodyOf(logIn({ ...row, phone_number: uniquePhone() }), 401)).toEqual(refusal);
  expect(await bodyOf(logIn(await makeCustomer(t, { is_active: false })), 401)).toEqual(refusal);
});

it('ends a login after 90 days', async () => {
  const browser = t.visitor.with(browserHeaders(await logIn(await makeCustomer(t))));
  t.clock.advance(89 * DAY);
  await browser.get(STATE).expect(200);
  t.clock.advance(2 * DAY);
  await browser.get(STATE).expect(401);
});

it('offers no WeChat login when none is configured, and says so when one is tried', async () => {
  expect(await t.visitor.read('/customer-auth/wechat_options/')).toMatchObject({
    mini_program: false,
    official_account: false,
    website: false,
  });
  const calls = [
    () => t.visitor.post('/customer-auth/wechat_login/', { code: 'any' }),
    () => t.visitor.get('/customer-auth/wechat_start/', { app: 'website' }),
  ];
  for (const call of calls) expect((await bodyOf(call(), 503)).code).toBe('wechat.not_configured');
});
