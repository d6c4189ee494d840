import { bodyOf, browserHeaders } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { unique, useTestApp } from '../../../../test/test-app';
import { useWechatMock } from '../../../../test/wechat-mock';
import { MINUTE } from '../../../common/clock';

const PUBLIC_URL = 'https://service.example.com';
const NEXT = '/en/portal/orders/7';

const wechat = useWechatMock();
const t = useTestApp({ env: () => ({ ...wechat.env(), PUBLIC_URL }) });

const cookiesOf = (reply) => new URLSearchParams(browserHeaders(reply).Cookie.replaceAll('; ', '&'));
const errorOf = (reply) => new URL(reply.headers.location, PUBLIC_URL).searchParams.get('error');
const callBack = (browser, query) => browser.get('/customer-auth/wechat_callback/', query).expect(302);

/** Starts a login, and gives what WeChat would call back with. The redirect itself is never followed. */
async function start(person, app: 'official_account' | 'website' = 'official_account', next = NEXT) {
  const reply = await t.visitor.get('/customer-auth/wechat_start/', { app, next }).expect(302);
  const url = reply.headers.location as string;
  const query = { state: new URL(url).searchParams.get('state'), code: wechat.loginCode(app, person) };
  return { url, query, browser: t.visitor.with(browserHeaders(reply)) };
}

async function boundPerson(app?: 'website') {
  const [person, row] = [{ openid: `open-${unique()}` }, await makeCustomer(t)];
  const { browser, query } = await start(person, app);
  const reply = await callBack(browser, query);
  const binding_ticket = cookiesOf(reply).get('wechat_binding');
  await bodyOf(t.visitor.post('/customer-auth/wechat_bind/', { ...row, binding_ticket }));
  return { person, row, reply };
}

it('says which logins are configured', async () => {
  expect(await t.visitor.read('/customer-auth/wechat_options/')).toEqual({
    mini_program: true,
    official_account: true,
    website: true,
    public_url: PUBLIC_URL,
  });
});

it.each([
  ['official_account', 'oauth2/authorize?appid=wx-oa', 'snsapi_userinfo'],
  ['website', 'qrconnect?appid=wx-web', 'snsapi_login'],
] as const)('links to the %s login as WeChat spells it', async (app, begins, scope) => {
  const { url, query } = await start({}, app);
  const callback = 'https%3A%2F%2Fservice.example.com%2Fapi%2Fcustomer-auth%2Fwechat_callback%2F';
  expect(query.state).toMatch(/^[0-9a-f]{32}$/);
  expect(url).toBe(
    `https://open.weixin.qq.com/connect/${begins}&redirect_uri=${callback}&response_type=code&scope=${scope}&state=${query.state}#wechat_redirect`,
  );
});

it('sends a stranger to bind, with the ticket in a cookie and not in the URL', async () => {
  const { reply } = await boundPerson();
  expect(reply.headers.location).toBe('/en/portal/login?next=%2Fen%2Fportal%2Forders%2F7');
  expect(cookiesOf(reply).has('portal_sessionid')).toBe(false);
});

it.each([undefined, 'website'] as const)(
  'logs a bound person in, on the page they wanted (%s)',
  async (app) => {
    const { person, row } = await boundPerson(app);
    const { browser, query } = await start(person, app);
    const reply = await callBack(browser, query);
    expect(reply.headers.location).toBe(NEXT);
    expect(await t.visitor.with(browserHeaders(reply)).read('/customer-auth/login_state/')).toMatchObject({
      customer: { id: row.id },
      via_wechat: true,
    });
  },
);

it('spends the code once when the callback is opened twice at once, or again later', async () => {
  const { browser, query } = await start((await boundPerson()).person);
  wechat.forgetCalls();
  const replies = await Promise.all([callBack(browser, query), callBack(browser, query)]);
  for (const reply of replies) expect(cookiesOf(reply).has('portal_sessionid')).toBe(true);
  const reloaded = await callBack(t.visitor.with(browserHeaders(replies[0])), query);
  expect([reloaded.headers.location, reloaded.headers['set-cookie']]).toEqual([NEXT, undefined]);
  expect(wechat.calls).toHaveLength(1);
});

it('logs nobody in from a callback that was shared with another browser, or kept too long', async () => {
  const { person } = await boundPerson();
  const [{ browser, query }, other] = [await start(person), await start(person)];
  await callBack(browser, query);
  const replies = [await callBack(t.visitor, query), await callBack(other.browser, query)];
  t.clock.advance(31 * MINUTE);
  for (const reply of [...replies, await callBack(other.browser, other.query)])
    expect([errorOf(reply), reply.headers['set-cookie']]).toEqual(['wechat.bad_code', undefined]);
});

it('tells the login page of a refusal and of a snapshot user', async () => {
  const { browser, query } = await start({ openid: 'virtual', is_snapshotuser: 1 });
  expect(errorOf(await callBack(browser, { state: query.state }))).toBe('wechat.declined');
  expect(errorOf(await callBack(browser, query))).toBe('wechat.snapshot_user');
});

it('does not return to another site', async () => {
  const { browser, query } = await start(
    (await boundPerson()).person,
    'official_account',
    '//example.org/en/portal',
  );
  expect((await callBack(browser, query)).headers.location).toBe('/zh-hans/portal');
});
