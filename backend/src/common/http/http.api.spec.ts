import { bodyOf } from '../../../test/client';
import { makeOrder, orderFields } from '../../../test/factories';
import { operationsOf } from '../../../test/operations';
import { useTestApp } from '../../../test/test-app';
import { Log } from './log';

const t = useTestApp({ env: { PUBLIC_URL: 'https://service.example' } });
const ORDERS = '/aftersales-orders/';

describe('errors', () => {
  it('have one shape, in the caller’s language', async () => {
    expect(await bodyOf(t.admin.post('/customers/', {}), 400)).toEqual({
      statusCode: 400,
      error: 'Bad Request',
      code: 'request.invalid',
      message: '提交的内容有误：phone_number：该字段是必填项。',
      errors: { phone_number: ['该字段是必填项。'] },
    });
    const english = await bodyOf(
      t.visitor.with({ 'Accept-Language': 'fr,en;q=0.8,zh;q=0.5' }).get(ORDERS),
      401,
    );
    expect(english).toMatchObject({
      error: 'Unauthorized',
      message: expect.stringContaining('not logged in'),
    });
    expect((await bodyOf(t.visitor.get('/nothing/'), 404)).code).toBe('request.no_route');
  });

  it.each([
    ['broken JSON', 'application/json', '{"details":', 400],
    ['a form', 'application/x-www-form-urlencoded', 'details=x', 400],
    ['a multipart body', 'multipart/form-data; boundary=x', '--x--', 400],
    ['a list', 'application/json', '[]', 400],
    ['deep nesting', 'application/json', `{"details":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400],
    ['over a mebibyte', 'application/json', JSON.stringify({ details: 'x'.repeat(1024 * 1024) }), 413],
  ])('answer %s, which is never taken for an empty change', async (_, type, body, status) => {
    const { id } = await makeOrder(t);
    expect(
      (await bodyOf(t.admin.with({ 'Content-Type': type }).put(`${ORDERS}${id}/`, body), status)).message,
    ).toBeTruthy();
  });

  it('answer a path that cannot be decoded', async () => {
    await t.admin.get(`${ORDERS}%E0%A4%A/`).expect(400);
  });
});

it('takes a browser’s write only from its own origin or the public one', async () => {
  const from = (Origin: string) => t.admin.with({ Origin }).post(ORDERS, orderFields());
  await from(t.origin).expect(201);
  await from('https://service.example').expect(201);
  for (const origin of ['https://other.example', 'http://service.example', 'null'])
    await from(origin).expect(403);
  await t.visitor
    .with({ Origin: 'https://other.example' })
    .post('/auth/login/', { username: 'a', password: 'b' })
    .expect(403);
});

it('asks browsers for HTTPS only when it is served over HTTPS', async () => {
  const plain = (await t.visitor.get('/health/').expect(200)).headers;
  const secure = (await t.visitor.with({ 'X-Forwarded-Proto': 'https' }).get('/health/')).headers;
  expect(plain).toMatchObject({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-store' });
  expect([plain, secure].map((headers) => 'strict-transport-security' in headers)).toEqual([false, true]);
  expect(
    [plain, secure].map((headers) => headers['content-security-policy'].includes('upgrade-insecure')),
  ).toEqual([false, true]);
});

it('logs each request with its id and caller, and without queries or tokens', async () => {
  const info = jest.spyOn(t.app.get(Log), 'info');
  const { headers } = await t.admin.get(ORDERS, { q: '13800138000' });
  await t.visitor.get('/order-links/7-abcdefghijKLMNOPQRSTuvwxyz0/');
  await t.visitor.get('/health/');
  expect(info.mock.calls.slice(0, 2).map(([, facts]) => facts)).toMatchObject([
    { request: headers['x-request-id'], path: `/api${ORDERS}`, status: 200, caller: `staff:${t.admin.id}` },
    { path: '/api/order-links/…/', status: 404 },
  ]);
});

it('serves the document and its browser from here', async () => {
  expect((await t.visitor.read('/openapi.json')).paths).toHaveProperty(['/api/aftersales-orders/{id}/']);
  expect((await t.visitor.get('/docs').expect(200)).text).not.toMatch(/(src|href)="(https?:)?\/\//);
});

it('describes each group of calls, and leaves optional parameters for "Try it out" empty', async () => {
  const { operations } = operationsOf(t);
  const { tags } = await t.visitor.read('/openapi.json');
  expect(new Set(tags.map(({ name }) => name))).toEqual(new Set(operations.flatMap(({ tags }) => tags)));
  const optional = operations.flatMap(({ parameters }) => parameters).filter(({ required }) => !required);
  expect(optional.filter(({ example, schema }) => example ?? schema.example)).toEqual([]);
});
