import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { HttpStaff } from '../http-staff';
import { useInstallations, withDatabase } from '../installations';
import { expectOrdersKept, writeOrders } from '../load';
import { type Env, runCommand } from '../product-process';
import { filesIn } from '../storage-contract';
import { PASSWORD, useTestApp } from '../test-app';
import { SYSTEM } from '../../src/common/access';
import { FileDisposal, openStorage, Storage } from '../../src/common/storage';
import { changeSchema, runMigrations } from '../../src/database';
import { MIGRATIONS } from '../../src/database/migrations';
import { Backups } from '../../src/modules/operations';
import { SAMPLE_LOGINS, seedSampleData } from '../../src/sample-data';

jest.setTimeout(240_000);
const app = useTestApp();
const installations = useInstallations();
const TARGETS = process.env.TEST_DATABASE_URL ? ['embedded', 'PostgreSQL'] : ['embedded'];

async function succeed(args: string[], env: Env) {
  expect(await runCommand(args, env)).toEqual({ code: 0, output: expect.any(String) });
}

/** Every row of every table, and every index, read another way than the backup reads it. New orders change the tally's. */
async function rowsIn(source: DataSource) {
  const tables = await source.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('migrations', 'order_tally')`,
  );
  const rows = new Set<string>();
  for (const { tablename } of tables) {
    for (const { json } of await source.query(
      `SELECT row_to_json(t.*)::text AS json FROM "${tablename}" t`,
    )) {
      rows.add(`${tablename} ${json}`);
    }
  }
  for (const { indexdef } of await source.query(
    `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`,
  )) {
    rows.add(indexdef);
  }
  return rows;
}

const missingFrom = (rows: Set<string>, others: Set<string>) => [...others].filter((row) => !rows.has(row));

describe('a backup made under writes', () => {
  const archive = () => join(app.scratch.env.DATA_DIR, 'busy.tar');
  let before: Set<string>;
  let after: Set<string>;
  let acknowledged: { id: number; order_number: string }[];
  let staff: HttpStaff;
  let machine: { serial_number: string; software: number };
  let issued: { activation_code: string; publicKey: unknown };

  /** Registering a machine again gives its code again. */
  const licenceFrom = async (server: HttpStaff) => ({
    activation_code: (await server.post('/devices/register/', { ...SAMPLE_LOGINS.customer, ...machine }))
      .activation_code,
    publicKey: await server.get('/devices/public_key/'),
  });

  beforeAll(async () => {
    await seedSampleData(app.app, PASSWORD);
    await app.app.get(Storage).put('media/discarded.txt', Buffer.from('样例'));
    await app.db.transaction(SYSTEM, (tx) => app.app.get(FileDisposal).discard(tx, 'media/discarded.txt'));
    staff = await HttpStaff.logIn(app.origin, 'admin', PASSWORD);
    const customer = await staff.createCustomer({
      remark: 'a "quote", a \\ slash, (brackets), {braces},\nNULL 𠮷',
    });

    const [owner] = await staff.get(`/customers/?q=${SAMPLE_LOGINS.customer.phone_number}`);
    const software = await staff.post('/product-software/', {
      name: '备份',
      version: '1',
      encryption: 'md5 no.1',
    });
    await staff.post('/product-orders/', { customer: owner.id, software: software.id, quantity: 1 });
    machine = { serial_number: 'BEFORE-BACKUP', software: software.id };
    issued = await licenceFrom(staff);

    before = await rowsIn(app.app.get(DataSource));
    const load = writeOrders(Array(4).fill(staff), customer.id);
    await load.more(10);
    acknowledged = [...load.acknowledged];
    await app.app.get(Backups).writeTo(archive());
    await load.more(10);
    await load.stop();
    expect([...load.failures]).toEqual([]);
    after = await rowsIn(app.app.get(DataSource));
  }, 240_000);

  it.each(TARGETS)('restores every table, file, job and key into an empty %s database', async (target) => {
    const scratch = await installations.create({ empty: true, embedded: target === 'embedded' });
    const env = { ...scratch, APP_SECRET: undefined };
    await succeed(['restore', archive()], env);

    await withDatabase(env, async (source) => {
      const restored = await rowsIn(source);
      expect(missingFrom(restored, before)).toEqual([]);
      expect(missingFrom(after, restored)).toEqual([]);
      expect(await source.query('SELECT sum(size) AS orders FROM order_tally')).toEqual(
        await source.query('SELECT count(*) AS orders FROM orders WHERE deleted_at IS NULL'),
      );
      expect(await source.query(`SELECT data FROM pgboss.job WHERE name = 'discarded-files'`)).toContainEqual(
        {
          data: { key: 'media/discarded.txt' },
        },
      );
      await expect(source.query('DELETE FROM audit_log')).rejects.toThrow('cannot be changed');
      await expect(source.query('DELETE FROM customers')).rejects.toThrow('foreign key');
    });
    const files = Object.entries(await filesIn(app.app.get(Storage))).filter(
      ([key]) => !key.startsWith('cache/'),
    );
    expect(await filesIn(await openStorage({ dataDir: env.DATA_DIR }))).toEqual(Object.fromEntries(files));

    const { url } = await installations.start(env);
    await expectOrdersKept(staff.at(url), acknowledged);
    const admin = await HttpStaff.logIn(url, 'admin', PASSWORD);
    await admin.post('/customer-auth/login/', SAMPLE_LOGINS.customer);
    expect(await licenceFrom(admin)).toEqual(issued);
    await admin.createOrder();
  });

  it('replaces data only when told to, when no server uses it, and from a whole archive', async () => {
    const env = await installations.create();
    const server = await installations.start(env);
    const owner = await HttpStaff.logIn(server.url);
    const customer = await owner.createCustomer();
    const refusal = async (args: string[], more = {}) => {
      const { code, output } = await runCommand(args, { ...env, ...more });
      expect(code).toBe(1);
      return output;
    };

    await succeed(['backup', 'own.tar'], env);
    expect(statSync(join(env.DATA_DIR, 'own.tar')).mode & 0o777).toBe(0o600);
    expect(await refusal(['backup', 'own.tar'])).toContain('exists already');
    expect(await refusal(['restore', archive(), '--overwrite'])).toMatch(/Another .*process is using/);
    await owner.createCustomer();
    await server.stop();

    const untouched = await withDatabase(env, rowsIn);
    writeFileSync(join(env.DATA_DIR, 'cut.tar'), readFileSync(archive()).subarray(0, -2500));
    expect(await refusal(['restore', 'cut.tar', '--overwrite'])).toContain('is not a whole Beamdesk backup');
    expect(await refusal(['restore', archive()])).toContain('--overwrite');
    expect(await refusal(['restore', archive(), '--overwrite'], { APP_SECRET: 'x'.repeat(32) })).toContain(
      'APP_SECRET',
    );
    expect(await withDatabase(env, rowsIn)).toEqual(untouched);
    expect(existsSync(join(env.DATA_DIR, 'files/media'))).toBe(false);

    await succeed(['restore', 'own.tar', '--overwrite'], env);
    expect(await withDatabase(env, (source) => source.query('SELECT id FROM customers'))).toEqual([
      { id: customer.id },
    ]);
  });
});

it('backs up an older database before migrating it, and migrates that backup as it is restored', async () => {
  const names = MIGRATIONS.map(({ name }) => name);
  const env = { ...(await installations.create()), BACKUP_KEEP: '7' };
  await withDatabase(env, (source) =>
    changeSchema(source, async (runner) => {
      const [{ secret_check }] = await runner.query('SELECT secret_check FROM installation');
      await runner.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
      await runMigrations(runner, names.slice(0, 3));
      await runner.query('INSERT INTO installation VALUES ($1)', [secret_check]);
      await runner.query(`UPDATE roles SET name = 'renamed' WHERE name = 'viewer'`);
    }),
  );
  await (await openStorage({ dataDir: env.DATA_DIR })).put('media/old.txt', Buffer.from('old'));
  await (await installations.start(env)).stop();

  const folder = join(env.DATA_DIR, 'backups');
  const [backup] = readdirSync(folder).filter((name) => name.startsWith('before-migration-'));
  const target = await installations.create({ empty: true });
  await succeed(['restore', join(folder, backup)], target);
  await withDatabase(target, async (source) => {
    expect((await source.query('SELECT name FROM migrations ORDER BY id')).map(({ name }) => name)).toEqual(
      names,
    );
    expect(await source.query(`SELECT name FROM roles WHERE name IN ('renamed', 'viewer')`)).toEqual([
      { name: 'renamed' },
    ]);
  });
  expect(readFileSync(join(target.DATA_DIR, 'files/media/old.txt'), 'utf8')).toBe('old');
});
