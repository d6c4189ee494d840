import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const WECHAT_APP_IDS = { mini_program: 'wx-mini', official_account: 'wx-oa', website: 'wx-web' };

type App = keyof typeof WECHAT_APP_IDS;
type Fields = Record<string, any>;
/** An errcode inside HTTP 200, or any other way of answering, such as not at all. */
type Trouble = number | ((response: ServerResponse) => void);

const secretOf = (appId: string) => `secret-of-${appId}`;
const failure = (errcode: number) => ({ errcode, errmsg: `mock failure, rid: ${randomUUID()}` });

/** WeChat's servers on loopback: codes are single use and belong to one app, and secrets and tokens are checked. */
export class WechatMock {
  /** Every call, oldest first, with its query and JSON body together. */
  calls: { path: string; fields: Fields }[] = [];
  /** The bodies of the template messages that were accepted. */
  messages: Fields[] = [];
  private troubles: { path: string; trouble: Trouble }[] = [];
  private readonly codes = new Map<string, { appId: string; reply: Fields; used?: boolean }>();
  private readonly tokens = new Map<string, string>();

  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      const { pathname: path, searchParams } = new URL(request.url ?? '', 'http://mock');
      const fields = { ...Object.fromEntries(searchParams), ...JSON.parse(body || '{}') };
      this.calls.push({ path, fields });
      const due = this.troubles.findIndex((each) => path.endsWith(each.path));
      const trouble = due < 0 ? undefined : this.troubles.splice(due, 1)[0]?.trouble;
      if (typeof trouble === 'function') return trouble(response);
      const reply = trouble ? failure(trouble) : this.answer(`${request.method} ${path}`, fields);
      response.setHeader('Content-Type', 'text/plain').end(JSON.stringify(reply));
    });
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** The settings for all three apps. */
  env() {
    const env: Record<string, string> = {
      WECHAT_API_URL: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`,
    };
    for (const name of ['mini', 'oa', 'web']) {
      env[`WECHAT_${name.toUpperCase()}_APP_ID`] = `wx-${name}`;
      env[`WECHAT_${name.toUpperCase()}_SECRET`] = secretOf(`wx-${name}`);
    }
    return env;
  }

  /** The code that a login of this person would end in. */
  loginCode(app: App, person: { openid: string; unionid?: string; is_snapshotuser?: number }) {
    const rest =
      app === 'mini_program'
        ? { session_key: 'mock-session-key' }
        : { access_token: 'mock-user-token', expires_in: 7200, refresh_token: 'mock-refresh-token' };
    return this.issueCode(app, { ...person, ...rest });
  }

  phoneCode(purePhoneNumber: string, countryCode = '86') {
    return this.issueCode('mini_program', { errcode: 0, phone_info: { purePhoneNumber, countryCode } });
  }

  /** Spoils the next calls whose path ends like this, one trouble each. */
  fail(path: string, ...troubles: Trouble[]) {
    this.troubles.push(...troubles.map((trouble) => ({ path, trouble })));
  }

  /** As when another system forces a refresh. */
  revokeTokens() {
    this.tokens.clear();
  }

  callsTo(path: string) {
    return this.calls.filter((call) => call.path.endsWith(path)).map(({ fields }) => fields);
  }

  forgetCalls() {
    [this.calls, this.messages, this.troubles] = [[], [], []];
  }

  private issueCode(app: App, reply: Fields) {
    const code = randomUUID();
    this.codes.set(code, { appId: WECHAT_APP_IDS[app], reply });
    return code;
  }

  private spend(appId: string, code: string) {
    const issued = this.codes.get(code);
    if (issued?.appId !== appId) return failure(40029);
    if (issued.used) return failure(40163);
    issued.used = true;
    return issued.reply;
  }

  private answer(call: string, fields: Fields): Fields {
    const { appid, secret, grant_type, access_token, ...message } = fields;
    const withSecret = (grant: string, reply: () => Fields) => {
      if (grant_type !== grant) return failure(40002);
      return secret === secretOf(appid) ? reply() : failure(40125);
    };
    const withToken = (appId: string, reply: () => Fields) =>
      access_token && access_token === this.tokens.get(appId) ? reply() : failure(40001);

    switch (call) {
      case 'GET /sns/jscode2session':
        return withSecret('authorization_code', () => this.spend(appid, fields.js_code));
      case 'GET /sns/oauth2/access_token':
        return withSecret('authorization_code', () => this.spend(appid, fields.code));
      case 'POST /cgi-bin/stable_token':
        return withSecret('client_credential', () => {
          if (!this.tokens.has(appid)) this.tokens.set(appid, randomUUID());
          return { access_token: this.tokens.get(appid), expires_in: 7200 };
        });
      case 'POST /wxa/business/getuserphonenumber':
        return withToken(WECHAT_APP_IDS.mini_program, () =>
          this.spend(WECHAT_APP_IDS.mini_program, fields.code),
        );
      case 'POST /cgi-bin/message/template/send':
        return withToken(WECHAT_APP_IDS.official_account, () => ({
          errcode: 0,
          errmsg: 'ok',
          msgid: this.messages.push(message),
        }));
      default:
        return failure(40066);
    }
  }
}

/** Call it before `useTestApp({ env: () => wechat.env() })`. */
export function useWechatMock() {
  const mock = new WechatMock();
  beforeAll(() => mock.start());
  afterEach(() => mock.forgetCalls());
  afterAll(() => mock.stop());
  return mock;
}
