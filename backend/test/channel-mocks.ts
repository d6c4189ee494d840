import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';

export const ROBOT_SECRET = 'SECmock-robot-secret';
export const WEBHOOK_SECRET = `whsec_${Buffer.from('a mock secret of thirty-two bytes').toString('base64')}`;
export const SMTP_LOGIN = { smtp_username: 'mailer', secret: 'mock-smtp-password' };

export const MOCK_PATHS = {
  wecom: '/cgi-bin/webhook/send?key=mock-robot-key',
  dingtalk: '/robot/send?access_token=mock-robot-key',
  feishu: '/open-apis/bot/v2/hook/mock-robot-key',
  webhook: '/hooks/mock-robot-key',
};

type Kind = keyof typeof MOCK_PATHS;
/** An error code inside HTTP 200, or any other way of answering, such as not at all. */
type Trouble = number | ((response: ServerResponse) => void);

interface Call {
  kind: Kind;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  raw: string;
  body: any;
  at: number;
}

const hmac = (key: string, message: string) => createHmac('sha256', key).update(message).digest('base64');

/** The three group robots and an integrator's endpoint on loopback. They check signatures, sizes and rates as the real ones do. */
export class HttpServicesMock {
  calls: Call[] = [];
  accepted: Call[] = [];
  connections = 0;
  troubles: Trouble[] = [];
  /** Spoils every call until it is unset. */
  outage?: Trouble;
  now = () => Date.now();

  private readonly server = createServer((request, response) => {
    void text(request).then((raw) => {
      const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://mock');
      const kind = (Object.keys(MOCK_PATHS) as Kind[]).find(
        (each) => MOCK_PATHS[each].split('?')[0] === pathname,
      );
      if (!kind) return void response.writeHead(404).end();
      const call = { kind, query, headers: request.headers, raw, body: JSON.parse(raw), at: this.now() };
      this.calls.push(call);
      const trouble = this.outage ?? this.troubles.shift();
      if (typeof trouble === 'function') return trouble(response);
      const code = trouble ?? this.judge(call);
      if (code === 0) this.accepted.push(call);
      if (kind === 'webhook') return void response.writeHead(code || 204).end();
      response.end(
        JSON.stringify(
          kind === 'feishu' ? { code, msg: 'mock words' } : { errcode: code, errmsg: 'mock words' },
        ),
      );
    });
  }).on('connection', () => this.connections++);

  get port() {
    return (this.server.address() as AddressInfo).port;
  }

  /** What the groups have been shown. */
  get texts(): string[] {
    return this.accepted.map(({ body }) => body.text?.content ?? body.content?.text);
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  reset() {
    Object.assign(this, { calls: [], accepted: [], troubles: [], connections: 0, outage: undefined });
  }

  private judge({ kind, query, headers, raw, body, at }: Call): number {
    const within = (span: number) =>
      this.accepted.filter((call) => call.kind === kind && call.at > at - span).length;
    const isFresh = (milliseconds: number) => Math.abs(at - milliseconds) <= 3_600_000;
    switch (kind) {
      case 'wecom':
        if (query.get('key') !== 'mock-robot-key') return 93000;
        if (body.msgtype !== 'text' || Buffer.byteLength(body.text.content) > 2048) return 40058;
        return within(60_000) >= 20 ? 45009 : 0;
      case 'dingtalk': {
        const timestamp = Number(query.get('timestamp'));
        if (query.get('access_token') !== 'mock-robot-key') return 300001;
        if (!isFresh(timestamp) || query.get('sign') !== hmac(ROBOT_SECRET, `${timestamp}\n${ROBOT_SECRET}`))
          return 310000;
        if (Buffer.byteLength(raw) > 20_000) return 460101;
        return within(60_000) >= 20 ? 410100 : 0;
      }
      case 'feishu':
        if (body.msg_type !== 'text' || typeof body.timestamp === 'number' || Buffer.byteLength(raw) > 20_000)
          return 9499;
        if (!isFresh(body.timestamp * 1000) || body.sign !== hmac(`${body.timestamp}\n${ROBOT_SECRET}`, ''))
          return 19021;
        return within(60_000) >= 100 || within(1000) >= 5 ? 11232 : 0;
      case 'webhook': {
        const sentAt = new Date(Number(headers['webhook-timestamp']) * 1000);
        const expected = new Webhook(WEBHOOK_SECRET).sign(String(headers['webhook-id']), sentAt, raw);
        return headers['webhook-signature'] === expected && Math.abs(at - sentAt.getTime()) < 300_000
          ? 0
          : 401;
      }
    }
  }
}

/** A mail server on loopback. It offers STARTTLS, with a certificate that nobody trusts. */
export class SmtpMock {
  mails: (Email & { recipients: string[] })[] = [];
  connections = 0;
  /** Reply codes for the next recipients. */
  troubles: number[] = [];

  readonly server = new SMTPServer({
    logger: false,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => (this.connections++, done()),
    onAuth: ({ username, password }, _session, done) =>
      username === SMTP_LOGIN.smtp_username && password === SMTP_LOGIN.secret
        ? done(null, { user: username })
        : done(new Error('mock words')),
    onRcptTo: (_address, _session, done) => {
      const responseCode = this.troubles.shift();
      done(responseCode ? Object.assign(new Error('mock words'), { responseCode }) : undefined);
    },
    onData: (stream, { envelope }, done) =>
      void buffer(stream).then(async (raw) => {
        this.mails.push({
          ...(await PostalMime.parse(raw)),
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        done();
      }),
  }).on('error', () => undefined);

  get port() {
    return (this.server.server.address() as AddressInfo).port;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close();
  }

  reset() {
    Object.assign(this, { mails: [], troubles: [], connections: 0 });
  }
}

export function useMock<Mock extends HttpServicesMock | SmtpMock>(mock: Mock) {
  beforeAll(() => mock.start());
  afterEach(() => mock.reset());
  afterAll(() => mock.stop());
  return mock;
}
