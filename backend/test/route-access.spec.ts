import { Controller, Get } from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants';
import { APP_FILTER, APP_GUARD, ModulesContainer } from '@nestjs/core';
import { Test } from '@nestjs/testing';
import supertest from 'supertest';
import { ACCESS_EXTENSION, AccessGuard, Credentials } from '../src/common/access';
import { ErrorFilter } from '../src/common/errors';
import { Log } from '../src/common/http';
import { makeCustomer } from './factories';
import { makeMachine } from './device-factories';
import { operationsOf } from './operations';
import { useTestApp } from './test-app';

const t = useTestApp();
const ROLES = ['service_manager', 'engineer', 'sales', 'editor', 'viewer'];
const NO_SUCH_ID = '999999';

/** Everything that works with no login. Adding to it is a decision, which this list makes visible. */
const PUBLIC = [
  'POST /api/auth/login/',
  'POST /api/contact-requests/',
  'POST /api/customer-auth/login/',
  'POST /api/customer-auth/wechat_bind/',
  'GET /api/customer-auth/wechat_callback/',
  'POST /api/customer-auth/wechat_login/',
  'GET /api/customer-auth/wechat_options/',
  'GET /api/customer-auth/wechat_start/',
  'GET /api/device-licenses/{ticket}/',
  'GET /api/devices/public_key/',
  'POST /api/devices/register/',
  'POST /api/fault-reports/',
  'GET /api/health/',
  'GET /api/labels/{token}/',
  'GET /api/media/{path}',
  'GET /api/metrics/',
  'GET /api/order-links/{token}/',
  'POST /api/order-links/{token}/attachments/',
  'POST /api/order-links/{token}/cancel/',
  'POST /api/order-links/{token}/messages/',
  'POST /api/order-links/{token}/rate/',
  'GET /api/product-displays/list_public/',
  'GET /api/product-displays/public_tags/',
  'GET /api/product-software/list_public/',
  'GET /api/site/',
  'GET /api/site/page/',
  'GET /api/vp/product-displays/{id}/',
  'GET /api/vp/product-files/',
  'GET /api/vp/product-files/{id}/',
];

it('declares an access rule on every route, and documents each', () => {
  const handlers = [...t.app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype: { name, prototype } }: any) =>
      Object.getOwnPropertyNames(prototype).map((method) => ({
        name: `${name}.${method}`,
        handler: prototype[method],
      })),
    )
    .filter(({ handler }) => Reflect.hasMetadata(METHOD_METADATA, handler));
  expect(
    handlers.filter(({ handler }) => !Reflect.hasMetadata(ACCESS_EXTENSION, handler)).map(({ name }) => name),
  ).toEqual([]);

  const { operations } = operationsOf(t);
  expect(operations).toHaveLength(handlers.length);
  expect(operations.filter(({ summary }) => !summary).map(({ name }) => name)).toEqual([]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(operations.filter(({ access }) => access.audience === 'public').map(({ name }) => name)).toEqual(
    PUBLIC,
  );
});

it('refuses a route that declares no rule', async () => {
  @Controller()
  class Forgetful {
    @Get()
    secret() {
      return 'secret';
    }
  }
  const providers = [
    Credentials,
    { provide: Log, useValue: t.app.get(Log) },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ];
  const app = await (
    await Test.createTestingModule({ controllers: [Forgetful], providers }).compile()
  )
    .createNestApplication()
    .init();
  expect((await supertest(app.getHttpServer()).get('/')).status).toBe(403);
  await app.close();
});

it('lets each kind of caller and each role through exactly where the rule says', async () => {
  const staff = async (client) => ({
    audience: 'staff',
    client,
    state: await client.read('/auth/login_state/'),
  });
  const superuser = await t.staff();
  await t.admin.put(`/users/${superuser.id}/`, { is_superuser: true }).expect(200);
  const callers = {
    visitor: { audience: 'public', client: t.visitor },
    customer: { audience: 'customer', client: await t.customer(await makeCustomer(t)) },
    machine: { audience: 'device', client: (await makeMachine(t)).machine },
    superuser: await staff(superuser),
    'no role': await staff(await t.staff()),
  };
  for (const role of ROLES) callers[role] = await staff(await t.staff(role));

  function refusalOf({ audience, permission }, { audience: kind, state }) {
    if (audience === 'public') return undefined;
    if (audience !== kind) return 'access.unauthenticated';
    if (!permission || state.user.is_superuser) return undefined;
    const holds =
      permission === 'any' ? state.permissions.length > 0 : state.permissions.includes(permission);
    return holds ? undefined : 'access.forbidden';
  }

  // Logging out comes last, since it ends the caller's session.
  const operations = operationsOf(t).operations.sort(
    (a, b) => Number(a.path.includes('logout')) - Number(b.path.includes('logout')),
  );
  const wrong = [];
  for (const { method, path, name, access, description } of operations) {
    await Promise.all(
      Object.entries<any>(callers).map(async ([who, caller]) => {
        const { status, body } = await caller.client.call(method, path.replace(/\{\w+\}/g, NO_SUCH_ID));
        const expected = refusalOf(access, caller);
        // Some calls ask for more than their route does, depending on the record, and say so.
        const asksMore = body.code === 'access.forbidden' && /needs/.test(description);
        const refusal = ['access.unauthenticated', 'access.forbidden'].includes(body.code)
          ? body.code
          : undefined;
        if (status === 500 || (refusal !== expected && !(asksMore && !expected)))
          wrong.push(`${who}: ${name} gave ${status} ${body.code}`);
      }),
    );
  }
  expect(wrong).toEqual([]);
}, 120_000);

it.each([
  [
    'service_manager',
    ['/aftersales-orders/', '/customers/', '/devices/', '/contact-requests/', '/product-orders/'],
    ['/users/', '/roles/'],
  ],
  [
    'engineer',
    ['/aftersales-orders/', '/customers/', '/devices/'],
    ['/contact-requests/', '/product-orders/', '/users/'],
  ],
  [
    'sales',
    ['/customers/', '/product-orders/', '/contact-requests/'],
    ['/aftersales-orders/', '/product-displays/'],
  ],
  [
    'editor',
    ['/product-displays/', '/product-files/'],
    ['/customers/', '/aftersales-orders/', '/contact-requests/'],
  ],
  ['viewer', ['/aftersales-orders/', '/customers/', '/devices/'], ['/users/', '/aftersales-orders/deleted/']],
])('ships the role %s with the reach that its name promises', async (role, open, shut) => {
  const member = await t.staff(role);
  for (const path of [...open, '/users/names/']) await member.get(path).expect(200);
  for (const path of shut) await member.get(path).expect(403);
  const { permissions } = await member.read('/auth/login_state/');
  expect(permissions.every((permission) => permission.includes('.view_'))).toBe(role === 'viewer');
});
