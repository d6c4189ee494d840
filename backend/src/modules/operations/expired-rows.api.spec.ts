import { uniquePhone } from '../../../test/factories';
import { PASSWORD, useTestApp } from '../../../test/test-app';
import { DAY } from '../../common/clock';
import { Jobs } from '../../common/jobs';
import { sql } from '../../common/records';

const t = useTestApp({ env: { BACKUP_KEEP: '0' } });

async function rowsAfter(span: number) {
  t.clock.advance(span);
  await t.app.get(Jobs).runDue();
  return t.db.row(sql`
    SELECT (SELECT count(*) FROM sessions WHERE expires_at IS NOT NULL) AS logins,
      (SELECT count(*) FROM attempts) AS attempts, (SELECT count(*) FROM rate_limits) AS rates,
      (SELECT count(*) FROM idempotency_keys) AS keys`);
}

it('removes logins, counts and keys once they have expired, and none before', async () => {
  await t.visitor.post('/auth/login/', { username: 'admin', password: PASSWORD }).expect(200);
  await t.visitor
    .post('/customer-auth/login/', { phone_number: uniquePhone(), auth_code: '000000' })
    .expect(401);
  await t.visitor.get('/labels/unknown/').expect(404);
  await t.admin.with({ 'Idempotency-Key': 'one' }).create('/customers/', {
    phone_number: uniquePhone(),
    full_name: '示例',
    company_name: '示例',
  });

  expect(await rowsAfter(0)).toEqual({ logins: 1, attempts: 2, rates: 1, keys: 1 });
  // Wrong guesses at an auth code count for years, unlike those from an address.
  expect(await rowsAfter(2 * DAY)).toEqual({ logins: 1, attempts: 1, rates: 0, keys: 0 });
  expect(await rowsAfter(13 * DAY)).toEqual({ logins: 0, attempts: 1, rates: 0, keys: 0 });
  await t.admin.get('/users/me/').expect(200);
});
