import { bodyOf } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

async function loggedIn(fields = {}) {
  const row = await makeCustomer(t, { auth_code: '111111', ...fields });
  const client = await t.customer(row);
  const reset = (body) => client.post(`/cust-profile/${row.id}/reset_auth_code/`, body);
  const logIn = (auth_code) =>
    t.visitor.post('/customer-auth/login/', { phone_number: row.phone_number, auth_code });
  return { row, client, reset, logIn };
}

it('changes name, company and address, and nothing else', async () => {
  const { row, client } = await loggedIn({ remark: 'internal' });
  const changes = { full_name: '新名字', company_name: '新公司', address: '新地址' };
  const ignored = { phone_number: '13700000000', auth_code: '222222', remark: '', is_active: false };
  expect(await bodyOf(client.put(`/cust-profile/${row.id}/`, { ...changes, ...ignored }))).toEqual({
    ...changes,
    id: row.id,
    phone_number: row.phone_number,
    has_auth_code: true,
    has_wechat: false,
    revision: 2,
  });
  expect(await t.admin.read(`/customers/${row.id}/`)).toEqual({ ...row, ...changes, revision: 2 });
});

it('refuses a change made on an older revision', async () => {
  const { row, client } = await loggedIn();
  await t.admin.put(`/customers/${row.id}/`, { address: '员工改的地址' });
  await client.put(`/cust-profile/${row.id}/`, { address: '旧页面', revision: row.revision }).expect(409);
});

it('treats another customer’s profile as missing', async () => {
  const [{ client }, { row }] = [await loggedIn(), await loggedIn()];
  const codes = { old_auth_code: '111111', new_auth_code: '222222' };
  await client.put(`/cust-profile/${row.id}/`, { address: 'x' }).expect(404);
  await client.post(`/cust-profile/${row.id}/reset_auth_code/`, codes).expect(404);
  await client.post(`/cust-profile/${row.id}/unbind_wechat/`).expect(404);
  expect(await t.admin.read(`/customers/${row.id}/`)).toEqual(row);
});

it('replaces the auth code, and ends every session but the caller’s', async () => {
  const { row, client, reset, logIn } = await loggedIn();
  const other = await t.customer(row);
  await reset({ old_auth_code: '111111', new_auth_code: '000222' }).expect(200);
  await reset({ old_auth_code: '000222', new_auth_code: '000333' }).expect(200);
  await other.get('/customer-auth/login_state/').expect(401);
  await client.get('/customer-auth/login_state/').expect(200);
  await logIn('111111').expect(401);
  await logIn('000333').expect(200);
});

it.each([
  [{ new_auth_code: '222222' }, 'old_auth_code'],
  [{ new_auth_code: '222222', old_auth_code: '999999' }, 'old_auth_code'],
  [{ new_auth_code: '22222', old_auth_code: '111111' }, 'new_auth_code'],
])('keeps the code when given %j', async (body, field) => {
  const { reset, logIn } = await loggedIn();
  expect(Object.keys((await bodyOf(reset(body), 400)).errors)).toEqual([field]);
  await logIn('111111').expect(200);
});

it('counts wrong old codes together with wrong logins', async () => {
  const { reset, logIn } = await loggedIn();
  for (let guess = 0; guess < 5; guess++)
    await reset({ old_auth_code: '999999', new_auth_code: '222222' }).expect(400);
  await logIn('111111').expect(429);
});
