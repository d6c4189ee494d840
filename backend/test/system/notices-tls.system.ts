import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import tls from 'node:tls';
import { MOCK_PATHS } from '../channel-mocks';
import { bodyOf } from '../client';
import { LISTED_HOST, useNoticeApp } from '../notice-factories';

const { t, services, smtp, makeChannel } = useNoticeApp();
const servers: tls.Server[] = [];

/** A key and a self-signed certificate, in one text. */
function certificateFor(name: string) {
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=${name} -addext subjectAltName=DNS:${name}`;
  return execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
}

const PEMS = {
  right: certificateFor(LISTED_HOST),
  otherName: certificateFor('other.test'),
  untrusted: certificateFor(LISTED_HOST),
};

/** Puts TLS in front of a mock, and gives the port. */
async function withTls(port: number, pem: string) {
  const server = tls.createServer({ key: pem, cert: pem }, (socket) =>
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined),
  );
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function outcomeOf(kind: string, fields: object) {
  return (await bodyOf(t.admin.post(`/notice-channels/${(await makeChannel(kind, fields)).id}/test/`, {})))
    .status;
}

beforeAll(async () => {
  await t.admin.put(`/users/${t.admin.id}/`, { email: 'admin@example.com' }).expect(200);
  const { createSecureContext } = tls;
  jest
    .spyOn(tls, 'createSecureContext')
    .mockImplementation((options) => createSecureContext({ ...options, ca: [PEMS.right, PEMS.otherName] }));
});
afterAll(() => {
  jest.restoreAllMocks();
  for (const server of servers) server.close();
});

describe.each([
  ['right', 'sent'],
  ['otherName', 'failed'],
  ['untrusted', 'failed'],
])('with the %s certificate, a notice is %s', (which, status) => {
  const pem = PEMS[which];

  it('over HTTPS', async () => {
    const url = `https://${LISTED_HOST}:${await withTls(services.port, pem)}${MOCK_PATHS.dingtalk}`;
    expect(await outcomeOf('dingtalk', { url })).toBe(status);
  });

  it('over SMTP with TLS', async () => {
    expect(await outcomeOf('email', { smtp_security: 'tls', smtp_port: await withTls(smtp.port, pem) })).toBe(
      status,
    );
  });

  it('over SMTP with STARTTLS', async () => {
    smtp.server.updateSecureContext({ key: pem, cert: pem });
    expect(await outcomeOf('email', { smtp_security: 'starttls' })).toBe(status);
  });
});
