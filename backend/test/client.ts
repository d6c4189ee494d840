import supertest from 'supertest';

/** Calls the API as one caller. Paths are given without `/api`. Each method gives supertest's request. */
export class Client {
  constructor(
    readonly origin: string,
    readonly headers: Record<string, string> = {},
    /** The user's or customer's id. */
    readonly id = 0,
  ) {}

  /** The same caller, with more headers. */
  with(headers: Record<string, string>) {
    return new Client(this.origin, { ...this.headers, ...headers }, this.id);
  }

  call(method: string, path: string, body?: unknown) {
    const request = supertest(this.origin)[method](`/api${path}`).set(this.headers) as supertest.Test;
    return body === undefined ? request : request.send(body as object);
  }

  get(path: string, query: object = {}) {
    return this.call('get', path).query(query);
  }

  post(path: string, body?: unknown) {
    return this.call('post', path, body);
  }

  put(path: string, body?: unknown) {
    return this.call('put', path, body);
  }

  delete(path: string) {
    return this.call('delete', path);
  }

  /** The body of a GET that must succeed. */
  read(path: string, query?: object) {
    return bodyOf(this.get(path, query), 200);
  }

  /** The body of a POST that must create something. */
  create(path: string, body: unknown) {
    return bodyOf(this.post(path, body), 201);
  }
}

/** Fails with the server's own words when the status is not the expected one. */
export async function bodyOf(request: PromiseLike<supertest.Response>, status = 200) {
  const reply = await request;
  if (reply.status !== status) throw new Error(`Expected ${status}, got ${reply.status}: ${reply.text}`);
  return reply.body;
}

/** The headers with which a browser would go on after this login reply. */
export function browserHeaders(reply: supertest.Response) {
  const cookies = (reply.get('Set-Cookie') ?? []).map((cookie) => cookie.split(';')[0]);
  const csrf = cookies.find((cookie) => cookie.includes('csrftoken=')) ?? '';
  return { Cookie: cookies.join('; '), 'X-CSRFToken': csrf.slice(csrf.indexOf('=') + 1) };
}
