import { bodyOf, browserHeaders } from '../../../../test/client';
import { orderFields } from '../../../../test/factories';
import { PASSWORD, unique, useTestApp } from '../../../../test/test-app';
import { DAY, MINUTE } from '../../../common/clock';
import { sql } from '../../../common/records';

const t = useTestApp();
const STATE = '/auth/login_state/';
const makeUser = (fields = {}) =>
  t.admin.create('/users/', {
    username: `Login${unique()}`,
    password: PASSWORD,
    groups: ['engineer'],
    ...fields,
  });
const tryLogin = (username, password = PASSWORD, address = `2001:db8:${unique()}::1`) =>
  t.visitor.with({ 'X-Forwarded-For': address }).post('/auth/login/', { username, password });
const browserOf = async ({ username }) =>
  t.visitor.with(browserHeaders(await tryLogin(username).expect(200)));

describe('a staff login', () => {
  it('gives the user, expiry and permissions, and a cookie that scripts cannot read', async () => {
    const user = await makeUser();
    const reply = await tryLogin(user.username.toLowerCase()).expect(200);
    expect(reply.body).toMatchObject({
      user,
      expires: expect.any(String),
      permissions: expect.arrayContaining(['aftersales.change_order']),
    });
    const [session, csrf] = reply.get('Set-Cookie');
    expect(session).toMatch(/^sessionid=.*HttpOnly; SameSite=Lax$/);
    expect(csrf).toMatch(/^csrftoken=/);
    expect(csrf).not.toMatch(/HttpOnly|Secure/);
    expect(await t.visitor.with(browserHeaders(reply)).read(STATE)).toEqual(reply.body);
    expect(JSON.stringify(await t.db.rows(sql`SELECT * FROM sessions`))).not.toContain(
      /=(.*?);/.exec(session)[1],
    );
  });

  it('marks its cookies Secure over HTTPS', async () => {
    const reply = await t.visitor
      .with({ 'X-Forwarded-Proto': 'https' })
      .post('/auth/login/', { username: 'admin', password: PASSWORD });
    expect(reply.get('Set-Cookie').map((cookie) => cookie.includes('Secure'))).toEqual([true, true]);
  });

  it('gives one answer for a wrong password and for an unknown, inactive, non-staff or passwordless account', async () => {
    const wrong = await bodyOf(tryLogin('admin', 'not-the-password'), 401);
    const others = [
      { username: 'nobody' },
      await makeUser({ is_active: false }),
      await makeUser({ is_staff: false }),
      await makeUser({ password: undefined }),
    ];
    for (const { username } of others) expect(await bodyOf(tryLogin(username), 401)).toEqual(wrong);
  });

  it('needs its own CSRF token, in the header, for a write', async () => {
    const [browser, other] = [await browserOf(await makeUser()), await browserOf(await makeUser())];
    const write = (token: string) =>
      browser
        .with({ 'X-CSRFToken': token })
        .post('/aftersales-orders/', orderFields({ _csrf: browser.headers['X-CSRFToken'] }));
    expect((await bodyOf(write(''), 403)).code).toBe('access.csrf');
    await write(other.headers['X-CSRFToken']).expect(403);
    await write(browser.headers['X-CSRFToken']).expect(201);
    await write(browserHeaders(await browser.get(STATE))['X-CSRFToken']).expect(201);
  });

  it.each([
    ['logout', (_, browser) => browser.post('/auth/logout/').expect(200)],
    [
      'a password reset',
      ({ id }) => t.admin.post(`/users/${id}/reset_password/`, { password: 'Another-one-2' }).expect(200),
    ],
    ['two weeks', () => t.clock.advance(14 * DAY)],
    [
      'deactivation, even when it is undone',
      async ({ id }) => {
        for (const is_active of [false, true]) await t.admin.put(`/users/${id}/`, { is_active }).expect(200);
      },
    ],
  ])('ends at once with %s', async (_, end) => {
    const user = await makeUser();
    const browser = await browserOf(user);
    await browser.get(STATE).expect(200);
    await end(user, browser);
    await browser.get(STATE).expect(401);
  });

  it('outlives a change of its own password, which ends the others', async () => {
    const user = await makeUser();
    const [here, elsewhere] = [await browserOf(user), await browserOf(user)];
    const change = (current_password) =>
      here.post(`/users/${user.id}/reset_password/`, { password: 'Another-one-2', current_password });
    for (const wrong of [undefined, 'not-the-password'])
      expect((await bodyOf(change(wrong), 400)).errors).toHaveProperty('current_password');
    await change(PASSWORD).expect(200);
    await here.get(STATE).expect(200);
    await elsewhere.get(STATE).expect(401);
    await tryLogin(user.username, 'Another-one-2').expect(200);
  });
});

describe('guessing a password', () => {
  it('gets five tries, in parallel and from any address, then growing waits that outlast a restart', async () => {
    const { username } = await makeUser();
    t.clock.advance(0);
    const replies = await Promise.all(
      Array.from({ length: 9 }, (_, index) =>
        tryLogin(index % 2 ? username : username.toUpperCase(), 'wrong-guess'),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429, 429]);
    await t.restart();
    await tryLogin(username).expect(429).expect('Retry-After', '30');
    t.clock.advance(MINUTE);
    await tryLogin(username, 'wrong-guess').expect(401);
    await tryLogin(username).expect(429).expect('Retry-After', '60');
    t.clock.advance(MINUTE);
    await tryLogin(username).expect(200);
    await tryLogin(username, 'wrong-guess').expect(401);
    await tryLogin(username).expect(200);
  }, 60_000);

  it('is slowed for one network that tries many names', async () => {
    for (let guess = 1; guess <= 50; guess++)
      await tryLogin(`name${guess}`, 'x', `2001:db8:ffff::${guess}`).expect(401);
    await tryLogin('admin', PASSWORD, '2001:db8:ffff::ffff').expect(429);
    await tryLogin('admin').expect(200);
  }, 60_000);
});

describe('an API token', () => {
  it('is shown once, acts as its owner with no CSRF token, and can be revoked by them alone', async () => {
    const engineer = await t.staff('engineer');
    const { id, token } = await engineer.create('/api-tokens/', { name: 'ERP' });
    const program = t.visitor.with({ Authorization: `Bearer ${token}` });
    await program.post('/aftersales-orders/', orderFields()).expect(201);
    await program.get('/users/').expect(403);
    await t.visitor
      .with({ Cookie: `sessionid=${token}` })
      .get(STATE)
      .expect(401);

    expect(await engineer.read('/api-tokens/')).toEqual([
      { id, name: 'ERP', expires_at: null, last_used_at: expect.any(String), created_at: expect.any(String) },
    ]);
    expect(await t.admin.read('/api-tokens/')).toEqual([]);
    await t.admin.delete(`/api-tokens/${id}/`).expect(404);
    await engineer.delete(`/api-tokens/${id}/`).expect(200);
    await program.get(STATE).expect(401);
  });

  it('ends when it expires', async () => {
    await t.admin.post('/api-tokens/', { name: 'old', expires_at: '2020-01-01T00:00:00Z' }).expect(400);
    const { token } = await t.admin.create('/api-tokens/', {
      name: 'brief',
      expires_at: new Date(Date.now() + DAY),
    });
    const program = t.visitor.with({ Authorization: `Token ${token}` });
    await program.get(STATE).expect(200);
    t.clock.advance(DAY + MINUTE);
    await program.get(STATE).expect(401);
  });
});
