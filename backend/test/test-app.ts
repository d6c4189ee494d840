import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test, type TestingModuleBuilder } from '@nestjs/testing';
import { AppModule } from '../src/app.module';
import { Clock } from '../src/common/clock';
import { hashOf, randomToken } from '../src/common/crypto';
import { Adapter } from '../src/common/http';
import { Database, sql } from '../src/common/records';
import { loadConfig } from '../src/config';
import { configureApp } from '../src/configure-app';
import { Resolver } from '../src/modules/notifications';
import { Accounts } from '../src/modules/users';
import { Client } from './client';
import { scratchDatabase, type Scratch } from './scratch-database';

export const PASSWORD = 'Only-for-tests-1';

/** Tells the real time until it is set, and then stands still. */
class TestClock extends Clock {
  private time?: number;

  override now() {
    return new Date(this.time ?? Date.now());
  }

  set(time: string | Date | undefined) {
    this.time = time === undefined ? undefined : new Date(time).getTime();
  }

  advance(milliseconds: number) {
    this.time = this.now().getTime() + milliseconds;
  }
}

/** No notice channel can reach any host, unless a test file brings a resolver of its own. */
const NO_NETWORK = {
  addressesOf: () => Promise.reject(Object.assign(new Error('No network in tests'), { code: 'ENOTFOUND' })),
};

interface Options {
  /** Further settings. A function is called at start-up, so it can name a mock server's port. */
  env?: Record<string, string> | (() => Record<string, string>);
  /** Replaces providers that stand for something outside. */
  override?: (builder: TestingModuleBuilder) => TestingModuleBuilder;
}

let serial = 0;

/** A number that no other call in this test file gets. */
export function unique() {
  return ++serial;
}

/** The real app on a database of its own. `X-Forwarded-For` sets a call's address. */
export class TestApp {
  readonly clock = new TestClock();
  app: NestExpressApplication;
  scratch: Scratch;
  origin: string;
  visitor: Client;
  /** The first superuser. */
  admin: Client;

  constructor(private readonly options: Options) {}

  get db() {
    return this.app.get(Database);
  }

  async start() {
    this.scratch = await scratchDatabase();
    await this.boot(0);
    await this.app.get(Accounts).ensureFirstAdmin(PASSWORD);
    this.visitor = new Client(this.origin);
    this.admin = await this.sessionFor(
      'user',
      await this.db.value(sql`SELECT id FROM users WHERE username = 'admin'`),
    );
  }

  /** Stops the app and starts it again on the same database and port. */
  async restart() {
    await this.app.close();
    await this.boot(Number(new URL(this.origin).port));
  }

  async stop() {
    await this.app?.close();
    await this.scratch?.remove();
  }

  /** A new member of staff in these roles. Their session never expires, wherever the clock is moved. */
  async staff(...groups: string[]) {
    const user = await this.admin.create('/users/', { username: `user${unique()}`, groups });
    return this.sessionFor('user', user.id);
  }

  /** A customer, logged in. */
  customer({ id }: { id: number }) {
    return this.sessionFor('customer', id);
  }

  private async sessionFor(holder: 'user' | 'customer', id: number) {
    const token = randomToken();
    await this.db.client.query(
      `INSERT INTO sessions (created_at, token_hash, ${holder}_id, epoch, kind, name, ip)
       SELECT now(), $1, id, session_epoch, 'login', 'test', '' FROM ${holder}s WHERE id = $2`,
      [hashOf(token), id],
    );
    return new Client(this.origin, { Authorization: `Bearer ${token}` }, id);
  }

  private async boot(port: number) {
    const { env = {}, override = (builder) => builder } = this.options;
    const settings = {
      LOG_LEVEL: process.env.TEST_LOG_LEVEL ?? 'error',
      ...this.scratch.env,
      ...(typeof env === 'function' ? env() : env),
    };
    const builder = Test.createTestingModule({ imports: [AppModule.with(loadConfig(settings))] });
    builder.overrideProvider(Clock).useValue(this.clock).overrideProvider(Resolver).useValue(NO_NETWORK);
    const module = await override(builder).compile();
    this.app = configureApp(module.createNestApplication(new Adapter(), { bodyParser: false }));
    await this.app.listen(port, '127.0.0.1');
    this.origin = await this.app.getUrl();
  }
}

/** Starts the app before a file's tests and stops it after them. The clock is real again after each test. */
export function useTestApp(options: Options = {}) {
  const app = new TestApp(options);
  beforeAll(() => app.start(), 120_000);
  afterEach(() => app.clock.set(undefined));
  afterAll(() => app.stop(), 60_000);
  return app;
}

/** For tests of races: the embedded database runs one transaction at a time, which would hide a missing lock. */
export const itOnPostgres = process.env.TEST_DATABASE_URL ? it : it.skip;
