import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import { HttpStaff } from '../http-staff';
import { useInstallations, withDatabase } from '../installations';
import { expectOrdersKept, until, writeOrders } from '../load';
import { ADMIN_PASSWORD, runCommand } from '../product-process';
import { onTestServer } from '../scratch-database';
import { itOnPostgres } from '../test-app';

jest.setTimeout(180_000);
const installations = useInstallations();
const itEmbedded = process.env.TEST_DATABASE_URL ? it.skip : it;
const printedPassword = (output: string) => /password (?:of \S+ is )?([\w-]{20})$/m.exec(output)?.[1];

describe('the beamdesk command', () => {
  it('prints a first password once, and resets it whether or not the server runs', async () => {
    const env = { ...(await installations.create()), ADMIN_PASSWORD: '' };
    const server = await installations.start(env);
    const first = await HttpStaff.logIn(server.url, 'admin', printedPassword(server.output()));
    expect(await first.get('/customers/')).toEqual([]);

    const { secret } = await first.post('/auth/two_step/new_secret/');
    const current_password = printedPassword(server.output());
    await first.post('/auth/two_step/turn_on/', {
      secret,
      code: new TOTP({ secret }).generate(),
      current_password,
    });
    const whileRunning = await runCommand(['reset-password', 'admin', '--clear-two-step'], env);
    await HttpStaff.logIn(server.url, 'admin', printedPassword(whileRunning.output));
    await expect(first.get('/customers/')).rejects.toMatchObject({ status: 401 });
    expect(await runCommand(['reset-password', 'nobody'], env)).toEqual({
      code: 1,
      output: 'There is no user named nobody.\n',
    });

    await server.stop('SIGKILL');
    const whileStopped = await runCommand(['reset-password', 'admin'], env);
    const again = await installations.start(env);
    expect(again.output()).not.toContain('password');
    await HttpStaff.logIn(again.url, 'admin', printedPassword(whileStopped.output));
  });

  it('loses no acknowledged order to kill -9, and starts again without help', async () => {
    const env = await installations.create();
    const killed = await installations.start(env);
    const staff = await HttpStaff.logIn(killed.url);
    const load = writeOrders(Array(6).fill(staff), (await staff.createCustomer()).id);
    await load.more(60);
    await killed.stop('SIGKILL');
    await load.stop();

    const afterwards = staff.at((await installations.start(env)).url);
    await expectOrdersKept(afterwards, load.acknowledged);
    const next = await afterwards.createOrder();
    expect(load.acknowledged.map(({ order_number }) => order_number)).not.toContain(next.order_number);
  });

  it('finishes a request under way when told to stop', async () => {
    const env = await installations.create();
    const server = await installations.start(env);
    const login = request(`${server.url}/api/auth/login/`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Expect: '100-continue' },
    });
    await once(login, 'continue');
    const stopped = server.stop();
    await until(() =>
      fetch(`${server.url}/api/health/`).then(
        () => false,
        () => true,
      ),
    );
    const [reply] = await once(
      login.end(JSON.stringify({ username: 'admin', password: ADMIN_PASSWORD })),
      'response',
    );
    expect(reply.resume().statusCode).toBe(200);
    expect((await stopped).code).toBe(0);
  });

  itEmbedded('flushes each write to disk before it answers, and keeps a second process out', async () => {
    const env = await installations.create();
    const record = join(env.DATA_DIR, 'fsyncs');
    const preload = `--require ${JSON.stringify(require.resolve('../record-fsync.js'))}`;
    const server = await installations.start({ ...env, NODE_OPTIONS: preload, FSYNC_RECORD: record });
    const staff = await HttpStaff.logIn(server.url);

    const second = await runCommand(['start'], env);
    expect(second).toEqual({ code: 1, output: expect.stringContaining('Another process is using') });
    expect(statSync(join(env.DATA_DIR, 'control')).mode & 0o777).toBe(0o700);

    for (let count = 0; count < 5; count++) {
      const before = statSync(record).size;
      await staff.createCustomer();
      expect(statSync(record).size).toBeGreaterThan(before);
    }
  });

  it('refuses the wrong secret, and a database from a newer version', async () => {
    const env = await installations.create();
    const wrong = await runCommand(['start'], {
      ...env,
      APP_SECRET: 'another-secret-of-more-than-32-characters',
    });
    expect(wrong).toEqual({ code: 1, output: expect.stringMatching(/^APP_SECRET is not the secret.*\n$/) });

    await withDatabase(env, (source) =>
      source.query(`INSERT INTO migrations (timestamp, name) VALUES (1, 'Future')`),
    );
    expect(await runCommand(['start'], env)).toEqual({
      code: 1,
      output: expect.stringContaining('newer version'),
    });
  });

  itOnPostgres('says so when the database belongs to another user', async () => {
    const env = await installations.create({ empty: true });
    const username = `guest_${process.pid}`;
    await onTestServer(`CREATE ROLE ${username} LOGIN`);
    const DATABASE_URL = Object.assign(new URL(env.DATABASE_URL), { username }).href;
    const result = await runCommand(['start'], { ...env, DATABASE_URL });
    await onTestServer(`DROP ROLE ${username}`);
    expect(result).toEqual({
      code: 1,
      output: expect.stringMatching(/^The user in DATABASE_URL may not.*\n$/),
    });
  });

  it('reads .env under the environment, and creates nothing for a command that needs an installation', async () => {
    const { DATA_DIR: folder } = await installations.create({ empty: true, embedded: true });
    writeFileSync(join(folder, '.env'), 'DATA_DIR=from-file\nTIME_ZONE=Nowhere\n');
    expect((await runCommand(['start'], {}, folder)).output).toMatch(/^TIME_ZONE must/);
    expect(await runCommand(['backup', 'a.tar'], { TIME_ZONE: 'UTC' }, folder)).toEqual({
      code: 1,
      output: expect.stringMatching(/no installation in .*from-file/),
    });
    expect(await runCommand(['--version'], {}, folder)).toEqual({
      code: 0,
      output: expect.stringMatching(/^\d+\.\d+/),
    });
    expect(readdirSync(folder)).toEqual(['.env']);
  });
});
