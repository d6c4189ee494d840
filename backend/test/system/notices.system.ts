import { HttpServicesMock, MOCK_PATHS, useMock, WEBHOOK_SECRET } from '../channel-mocks';
import { HttpStaff } from '../http-staff';
import { useInstallations, withDatabase } from '../installations';
import { until } from '../load';
import { startPostgres } from './services';

const installations = useInstallations();
const services = useMock(new HttpServicesMock());

async function newInstallation() {
  return { ...(await installations.create({ empty: true, embedded: true })), OUTGOING_HOSTS: '127.0.0.1' };
}

function addChannel(staff: HttpStaff, kind: 'webhook' | 'wecom') {
  const url = `http://127.0.0.1:${services.port}${MOCK_PATHS[kind]}`;
  return staff.post('/notice-channels/', {
    name: kind,
    kind,
    url,
    secret: WEBHOOK_SECRET,
    events: ['order.created'],
  });
}

const acceptedBy = (kind: string) => services.accepted.filter((call) => call.kind === kind);

it('delivers after kill -9 both the notice that was being sent and the one that was just queued', async () => {
  const env = await newInstallation();
  const server = await installations.start(env);
  const staff = await HttpStaff.logIn(server.url);
  await addChannel(staff, 'webhook');
  services.outage = () => undefined;
  const inFlight = await staff.createOrder();
  await until(() => services.calls.length > 0);
  const queued = await staff.createOrder();
  await server.stop('SIGKILL');

  // Spares the test the minute after which an unfinished job is taken to be dead.
  await withDatabase(env, (source) =>
    source.query(`UPDATE pgboss.job SET started_on = started_on - interval '2 minutes'`),
  );
  services.outage = undefined;
  await installations.start(env);
  await until(() => services.accepted.length >= 2);
  const sent = services.accepted.map(({ body, headers }) => [body.data.order.id, headers['webhook-id']]);
  expect(sent).toHaveLength(2);
  expect(sent).toContainEqual([inFlight.id, services.calls[0].headers['webhook-id']]);
  expect(sent).toContainEqual([queued.id, expect.any(String)]);
});

describe('two processes', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.control('remove'));

  it('see a new channel at once, send each notice once, and share a robot’s rate', async () => {
    const shared = { DATABASE_URL: postgres.url, APP_SECRET: 'a secret that two test processes share' };
    const servers = await Promise.all(
      [1, 2].map(async () => installations.start({ ...(await newInstallation()), ...shared })),
    );
    const first = await HttpStaff.logIn(servers[0].url);
    const second = first.at(servers[1].url);
    await second.createOrder();
    await addChannel(first, 'webhook');
    await addChannel(first, 'wecom');
    await Promise.all(Array.from({ length: 30 }, (_, index) => (index % 2 ? first : second).createOrder()));

    const settled = async () =>
      (await first.get('/notice-deliveries/')).every(
        (each) => each.status === 'sent' || each.next_attempt_at,
      );
    await until(settled);
    expect(new Set(acceptedBy('webhook').map(({ body }) => body.data.order.id)).size).toBe(30);
    expect([acceptedBy('webhook').length, acceptedBy('wecom').length, services.calls.length]).toEqual([
      30, 20, 50,
    ]);
  });
});
