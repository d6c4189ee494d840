import { browserHeaders } from '../../../../test/client';
import { PASSWORD, unique, useTestApp } from '../../../../test/test-app';
import { DAY } from '../../../common/clock';

const t = useTestApp();

async function loggedInFrom(...browsers: string[]) {
  const { username } = await t.admin.create('/users/', { username: `many${unique()}`, password: PASSWORD });
  const logins = [];
  for (const browser of browsers) {
    const visitor = t.visitor.with({ 'User-Agent': browser, 'X-Forwarded-For': '203.0.113.7' });
    logins.push(
      t.visitor.with(browserHeaders(await visitor.post('/auth/login/', { username, password: PASSWORD }))),
    );
    t.clock.advance(5 * DAY);
  }
  return logins;
}

it('lists one’s own live logins, without API tokens, and marks the present one', async () => {
  const [, office] = await loggedInFrom('Expired', 'Office', 'Phone');
  await office.create('/api-tokens/', { name: 'ERP' });
  expect(await office.read('/auth/sessions/')).toMatchObject([
    { user_agent: 'Phone', ip: '203.0.113.7', is_current: false },
    { user_agent: 'Office', is_current: true },
  ]);
});

it('ends a login at once, and only for its owner', async () => {
  const [office, phone] = await loggedInFrom('Office', 'Phone');
  const [{ id }] = await office.read('/auth/sessions/');
  await t.admin.delete(`/auth/sessions/${id}/`).expect(404);
  await office.delete(`/auth/sessions/${id}/`).expect(200);
  await phone.get('/auth/login_state/').expect(401);
});

it('logs out everywhere else', async () => {
  const [office, phone] = await loggedInFrom('Office', 'Phone');
  await phone.post('/auth/sessions/end_others/').expect(200);
  await office.get('/auth/login_state/').expect(401);
  await phone.get('/auth/login_state/').expect(200);
  await t.admin.get('/auth/login_state/').expect(200);
});
