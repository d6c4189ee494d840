import { HttpStaff } from '../http-staff';
import { useInstallations } from '../installations';
import { expectOrdersKept, until, writeOrders } from '../load';
import type { Env, RunningProduct } from '../product-process';
import { startPostgres, startS3 } from './services';

const installations = useInstallations();
let postgres: Awaited<ReturnType<typeof startPostgres>>;
let s3: Awaited<ReturnType<typeof startS3>>;
let shared: Env;
let servers: RunningProduct[];
let first: HttpStaff;
let second: HttpStaff;

/** Each process has a folder of its own, as it would on a machine of its own. */
async function startOne() {
  return installations.start({ ...(await installations.create({ empty: true, embedded: true })), ...shared });
}

beforeAll(async () => {
  [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
  shared = { DATABASE_URL: postgres.url, ...(await s3.createBucket('shared')) };
});
afterAll(() => Promise.all([postgres.control('remove'), s3.stop()]));

// The first time, this has both migrate an empty database at once.
beforeEach(async () => {
  servers = await Promise.all([startOne(), startOne()]);
  first = await HttpStaff.logIn(servers[0].url);
  second = first.at(servers[1].url);
});

describe('two processes on one PostgreSQL and one bucket', () => {
  it('share sessions, and end them together', async () => {
    expect((await second.get('/users/')).map(({ username }) => username)).toEqual(['admin']);
    await first.post('/auth/logout/');
    await expect(second.get('/users/')).rejects.toMatchObject({ status: 401 });
  });

  it('count wrong passwords together', async () => {
    const { user } = await first.createStaff(['viewer']);
    const statuses = [];
    for (let guess = 0; guess < 7; guess++) {
      const attempt = HttpStaff.logIn(servers[guess % 2].url, user.username, 'not-the-password');
      statuses.push(await attempt.catch(({ status }) => status));
    }
    expect(statuses).toContain(429);
  });

  it('serve each other’s uploads', async () => {
    const form = new FormData();
    form.set('file', new File(['示例说明书'], '说明书.txt'));
    const { url } = await first.post('/product-files/', form);
    const reply = await fetch(new URL(url, servers[1].url));
    expect(await reply.text()).toBe('示例说明书');
  });

  it('show each other’s edits on pages that they have cached', async () => {
    const product = await first.post('/product-displays/', {
      name: '旧的名称',
      description: '示例',
      tags: [],
      is_active: true,
    });
    const page = async () => (await fetch(`${servers[1].url}/zh-hans/products`)).text();
    expect(await page()).toContain('旧的名称');
    await first.put(`/product-displays/${product.id}/`, { name: '新的名称' });
    expect(await page()).toContain('新的名称');
  });

  it('lose no acknowledged order when one is killed', async () => {
    const customer = await first.createCustomer();
    const [doomed, survivor] = [first, second].map((staff) => writeOrders(Array(4).fill(staff), customer.id));
    await Promise.all([doomed.more(50), survivor.more(50)]);
    await servers[0].stop('SIGKILL');
    await survivor.more(100);
    await Promise.all([doomed.stop(), survivor.stop()]);

    expect([...survivor.failures]).toEqual([]);
    await expectOrdersKept(first.at((await startOne()).url), [
      ...doomed.acknowledged,
      ...survivor.acknowledged,
    ]);
  });

  it('lose no acknowledged order when PostgreSQL crashes, and serve again by themselves', async () => {
    const customer = await first.createCustomer();
    const loads = [first, second].map((staff) => writeOrders(Array(4).fill(staff), customer.id));
    await Promise.all(loads.map((load) => load.more(50)));
    await postgres.control('crash');
    await until(() => loads.every(({ failures }) => failures.size > 0));
    await expect(first.get('/health/')).rejects.toMatchObject({ status: 503 });
    await postgres.control('start');
    await Promise.all(loads.map((load) => load.more(50)));
    await Promise.all(loads.map((load) => load.stop()));

    expect(loads.map(({ failures }) => [...failures])).toEqual([['server.busy'], ['server.busy']]);
    await expectOrdersKept(
      second,
      loads.flatMap(({ acknowledged }) => acknowledged),
    );
  });
});
