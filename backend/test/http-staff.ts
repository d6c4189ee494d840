import { randomInt } from 'node:crypto';
import { ADMIN_PASSWORD } from './product-process';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: any,
    call: string,
  ) {
    super(`${call} answered ${status}: ${JSON.stringify(body)}`);
  }
}

/** A member of staff calling a running server's API. A call gives the reply's body, or throws a `Refusal`. */
export class HttpStaff {
  private constructor(
    readonly url: string,
    readonly cookies: { name: string; value: string }[],
  ) {}

  static async logIn(url: string, username = 'admin', password = ADMIN_PASSWORD): Promise<HttpStaff> {
    const reply = await new HttpStaff(url, []).send('POST', '/auth/login/', { username, password });
    const cookies = reply.headers.getSetCookie().map((cookie) => {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie) as string[];
      return { name, value } as { name: string; value: string };
    });
    return new HttpStaff(url, cookies);
  }

  /** The same session, at another process. */
  at(url: string): HttpStaff {
    return new HttpStaff(url, this.cookies);
  }

  get = (path: string) => this.call('GET', path);
  post = (path: string, body: object = {}) => this.call('POST', path, body);
  put = (path: string, body: object) => this.call('PUT', path, body);
  delete = (path: string) => this.call('DELETE', path);

  createCustomer(fields: object = {}) {
    const number = String(randomInt(1e8)).padStart(8, '0');
    return this.post('/customers/', {
      full_name: '测试联系人',
      company_name: `测试客户${number}`,
      phone_number: `139${number}`,
      address: '测试市示例路1号',
      ...fields,
    });
  }

  /** Makes a customer too, unless the fields name one. */
  async createOrder(fields: Record<string, unknown> = {}) {
    return this.post('/aftersales-orders/', {
      customer_id: fields.customer_id ?? (await this.createCustomer()).id,
      company_name: '测试客户',
      contact_name: '测试联系人',
      phone_number: '13900000000',
      address: '测试市示例路1号',
      details: '激光器不出光',
      ...fields,
    });
  }

  /** Adds a member of staff with these roles, and logs them in. */
  async createStaff(groups: string[], fields: object = {}): Promise<{ user: any; staff: HttpStaff }> {
    const username = `staff${randomInt(1e9)}`;
    const user = await this.post('/users/', {
      username,
      full_name: `测试${username}`,
      display_name: `测试${username}`,
      email: `${username}@example.com`,
      password: ADMIN_PASSWORD,
      is_staff: true,
      groups,
      ...fields,
    });
    return { user, staff: await HttpStaff.logIn(this.url, user.username) };
  }

  /** `path` follows `/api`. A `FormData` body goes as multipart. */
  async send(method: string, path: string, body?: object): Promise<Response> {
    const isForm = body instanceof FormData;
    const reply = await fetch(`${this.url}/api${path}`, {
      method,
      body: isForm ? body : JSON.stringify(body),
      headers: {
        ...(body && !isForm && { 'Content-Type': 'application/json' }),
        Cookie: this.cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
        'X-CSRFToken': decodeURIComponent(this.cookies.find(({ name }) => name === 'csrftoken')?.value ?? ''),
      },
    });
    if (!reply.ok) throw new Refusal(reply.status, await reply.json(), `${method} ${path}`);
    return reply;
  }

  private async call(method: string, path: string, body?: object): Promise<any> {
    return (await this.send(method, path, body)).json();
  }
}
