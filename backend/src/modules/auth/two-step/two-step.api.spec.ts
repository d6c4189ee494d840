import { TOTP } from 'otpauth';
import { bodyOf, browserHeaders } from '../../../../test/client';
import { itOnPostgres, PASSWORD, unique, useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';
import { stepOf } from './codes';
import { TwoStep } from './two-step.service';

const t = useTestApp();

const codeOf = (secret: string, offset = 0) =>
  new TOTP({ secret }).generate({ timestamp: t.clock.now().getTime() + offset });

async function newAccount() {
  const { id, username } = await t.admin.create('/users/', {
    username: `two${unique()}`,
    password: PASSWORD,
  });
  const logIn = (code?: string, password = PASSWORD) =>
    t.visitor.post('/auth/login/', { username, password, code });
  const browser = async () => t.visitor.with(browserHeaders(await logIn()));
  return { id, username, logIn, browser, me: await browser() };
}

async function withTwoStep() {
  t.clock.advance(0);
  const account = await newAccount();
  const { secret } = await bodyOf(account.me.post('/auth/two_step/new_secret/'));
  const body = { secret, code: codeOf(secret), current_password: PASSWORD };
  const { recovery_codes } = await bodyOf(account.me.post('/auth/two_step/turn_on/', body));
  t.clock.advance(30_000);
  return { ...account, secret, recovery_codes };
}

const refusal = async (call) => (await bodyOf(call, 401)).code;

it('agrees with RFC 6238', () => {
  expect(stepOf('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', '081804', new Date(1_111_111_109_000))).toBe(37_037_036);
});

it('is turned on only with the password and a right code, and ends the other logins', async () => {
  const { me, browser, username } = await newAccount();
  const elsewhere = await browser();
  const { token } = await me.create('/api-tokens/', { name: 'ERP' });
  const { secret, uri } = await bodyOf(me.post('/auth/two_step/new_secret/'));
  expect(uri).toMatch(new RegExp(`^otpauth://totp/Beamdesk:${username}\\?.*secret=${secret}`));
  const turnOn = (fields = {}) =>
    me.post('/auth/two_step/turn_on/', {
      secret,
      code: codeOf(secret),
      current_password: PASSWORD,
      ...fields,
    });
  expect((await bodyOf(turnOn({ current_password: 'wrong' }), 400)).errors).toHaveProperty(
    'current_password',
  );
  expect((await bodyOf(turnOn({ code: codeOf(secret, 300_000) }), 400)).errors).toHaveProperty('code');
  expect(await me.read('/auth/two_step/')).toEqual({ is_on: false, recovery_codes_left: 0 });
  await turnOn().expect(200);
  await turnOn().expect(409);
  expect(await me.read('/auth/two_step/')).toEqual({ is_on: true, recovery_codes_left: 10 });
  await elsewhere.get('/auth/login_state/').expect(401);
  await t.visitor
    .with({ Authorization: `Bearer ${token}` })
    .get('/auth/login_state/')
    .expect(200);
});

it('asks for a code only after the right password, and starts no session without it', async () => {
  const { logIn, secret } = await withTwoStep();
  expect(await refusal(logIn(undefined, 'wrong'))).toBe('auth.wrong_login');
  expect(await refusal(logIn(codeOf(secret), 'wrong'))).toBe('auth.wrong_login');
  const asked = await logIn();
  expect([asked.body.code, asked.get('Set-Cookie')]).toEqual(['auth.code_required', undefined]);
  const fullWidth = codeOf(secret).replace(/\d/g, (digit) => `${'０１２３４５６７８９'[+digit]} `);
  await logIn(fullWidth).expect(200);
});

it('takes a code once, from the present step or a neighbour', async () => {
  const { logIn, secret } = await withTwoStep();
  expect(await refusal(logIn(codeOf(secret, -30_000)))).toBe('auth.wrong_code');
  t.clock.advance(300_000);
  await logIn(codeOf(secret, -60_000)).expect(401);
  await logIn(codeOf(secret, -30_000)).expect(200);
  await logIn(codeOf(secret, 30_000)).expect(200);
  await logIn(codeOf(secret, 30_000)).expect(401);
  await logIn(codeOf(secret)).expect(401);
});

itOnPostgres('lets one of several simultaneous logins use a code', async () => {
  const { logIn, secret } = await withTwoStep();
  const replies = await Promise.all([1, 2, 3, 4].map(() => logIn(codeOf(secret))));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401]);
});

it('slows wrong codes like wrong passwords, and the password alone does not clear the count', async () => {
  const { logIn, secret } = await withTwoStep();
  for (let guess = 0; guess < 5; guess++) {
    expect(await refusal(logIn())).toBe('auth.code_required');
    expect(await refusal(logIn('abcde-fghjk'))).toBe('auth.wrong_code');
  }
  await logIn(codeOf(secret)).expect(429);
});

it('takes each recovery code once, until they are replaced', async () => {
  const { me, logIn, recovery_codes: codes } = await withTwoStep();
  await logIn(codes[0].toUpperCase()).expect(200);
  await logIn(codes[0]).expect(401);
  expect(await me.read('/auth/two_step/')).toMatchObject({ recovery_codes_left: 9 });
  await me.post('/auth/two_step/new_recovery_codes/', { current_password: 'wrong' }).expect(400);
  const renewed = await bodyOf(me.post('/auth/two_step/new_recovery_codes/', { current_password: PASSWORD }));
  await logIn(codes[1]).expect(401);
  await logIn(renewed.recovery_codes[1]).expect(200);
});

it('stores neither the secret nor a recovery code readably', async () => {
  const { secret, recovery_codes } = await withTwoStep();
  const stored = JSON.stringify([
    await t.db.rows(sql`SELECT * FROM two_step_logins`),
    await t.db.rows(sql`SELECT * FROM audit_log`),
  ]);
  for (const text of [secret, recovery_codes[0], recovery_codes[0].replace('-', '')])
    expect(stored).not.toContain(text);
});

it('is turned off only with the password', async () => {
  const { me, logIn } = await withTwoStep();
  await me.post('/auth/two_step/turn_off/', { current_password: 'wrong' }).expect(400);
  await logIn().expect(401);
  await me.post('/auth/two_step/turn_off/', { current_password: PASSWORD }).expect(200);
  await logIn().expect(200);
});

it('outlives a password reset, and is cleared by a superuser or the command line', async () => {
  const [first, second] = [await withTwoStep(), await withTwoStep()];
  await t.admin.post(`/users/${first.id}/reset_password/`, { password: PASSWORD }).expect(200);
  expect(await t.admin.read(`/users/${first.id}/two_step/`)).toMatchObject({ is_on: true });
  await second.me.post(`/users/${first.id}/clear_two_step/`).expect(403);
  await t.admin.post(`/users/${t.admin.id}/clear_two_step/`).expect(409);
  await t.admin.post(`/users/${first.id}/clear_two_step/`).expect(200);
  await first.logIn().expect(200);
  expect(await t.app.get(TwoStep).clearFor(second.username.toUpperCase())).toBe(true);
  await second.logIn().expect(200);
});
