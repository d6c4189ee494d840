import { readCookie } from '../lib/cookies';
import { ApiError } from './api-error';
import { idempotencyKeyFor, settle } from './idempotency';
import { upload } from './upload';

/** orval passes each operation's error type. */
export type ErrorType<_Body> = ApiError;

interface Options extends RequestInit {
  /** Reports the share of the body that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

let apiOrigin = '';

/** On the server there is no page for `/api/…` to be relative to. */
export function setApiOrigin(origin: string): void {
  apiOrigin = origin;
}

export function readCsrfToken(): string | undefined {
  return readCookie('portal_csrftoken');
}

function browserHeaders(url: string, { headers: given, method = 'GET', body }: Options): Headers {
  const headers = new Headers(given);
  headers.set('Accept-Language', document.documentElement.lang);
  const token = readCsrfToken();
  if (token && method !== 'GET') headers.set('X-CSRFToken', token);
  if (method === 'POST') headers.set('Idempotency-Key', idempotencyKeyFor(url, body));
  return headers;
}

/** Sends every call of the generated client. Resolves to the reply's body, or rejects with an ApiError. */
export async function http<Body>(url: string, options: Options = {}): Promise<Body> {
  const { onProgress, ...init } = options;
  const headers = import.meta.env.SSR ? new Headers(init.headers) : browserHeaders(url, init);
  const request = { ...init, headers };
  const sending = onProgress ? upload(url, request, onProgress) : fetch(apiOrigin + url, request);
  const response = await sending.catch(() => {
    throw new ApiError(0, init.signal?.aborted ? 'Request aborted' : 'Request failed');
  });
  if (!response.ok) throw await ApiError.from(response);
  const body = (await response.json()) as Body;
  settle(headers.get('Idempotency-Key'));
  return body;
}
