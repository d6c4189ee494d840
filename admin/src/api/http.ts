import { parse } from 'cookie';
import { locale } from '../i18n/locale';
import { ApiError, hasCode } from './api-error';
import { withIdempotencyKey } from './idempotency';

export interface HttpOptions extends RequestInit {
  /** Hears how much of the body has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** For a reply of one JSON value a line: hears each as it arrives. */
  onLine?: (value: unknown) => void;
  /** For a download: the body is then a Blob. */
  responseType?: 'blob';
}

interface Reply {
  status: number;
  headers: Headers;
  json: unknown;
}

/** orval types its hooks' errors with this. */
export type ErrorType<_Documented> = ApiError;

let renewLogin: (() => Promise<void>) | undefined;

/** While set, a call that finds the login expired waits for `renew` and is then sent again. */
export function onExpiredLogin(renew: typeof renewLogin): void {
  renewLogin = renew;
}

function lineReader(xhr: XMLHttpRequest, onLine: (value: unknown) => void): () => void {
  let read = 0;
  return () => {
    if (xhr.status >= 400) return;
    const lines = xhr.responseText.slice(read).split('\n').slice(0, -1);
    for (const line of lines) {
      read += line.length + 1;
      onLine(JSON.parse(line));
    }
  };
}

async function replyOf(xhr: XMLHttpRequest): Promise<Reply> {
  if (xhr.status >= 400) {
    // A proxy's error page is not JSON, and then the status alone is reported.
    const body: unknown =
      xhr.responseType === 'json'
        ? xhr.response
        : await new Response(xhr.response as Blob | string).json().catch(() => undefined);
    throw new ApiError(xhr.status, body);
  }
  const headers = ['Content-Range', 'Content-Disposition'].map((name): [string, string] => [
    name,
    xhr.getResponseHeader(name) ?? '',
  ]);
  return { status: xhr.status, headers: new Headers(headers), json: xhr.response };
}

// XMLHttpRequest, because fetch cannot report an upload's progress.
function exchange(url: string, options: HttpOptions, key?: string): Promise<Reply> {
  const { method = 'GET', body, signal, onProgress, onLine, responseType = 'json' } = options;
  const headers = new Headers(options.headers);
  headers.set('Accept-Language', locale);
  headers.delete('Range');
  if (method !== 'GET') headers.set('X-CSRFToken', parse(document.cookie).csrftoken ?? '');
  if (key && !headers.has('Idempotency-Key')) headers.set('Idempotency-Key', key);
  if (typeof body === 'string') headers.set('Content-Type', 'application/json');

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    xhr.responseType = onLine ? 'text' : responseType;
    headers.forEach((value, name) => xhr.setRequestHeader(name, value));
    if (onProgress) xhr.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    if (onLine) xhr.onprogress = lineReader(xhr, onLine);
    signal?.addEventListener('abort', () => xhr.abort());
    xhr.onabort = () => reject(new DOMException('Request aborted', 'AbortError'));
    xhr.onerror = () => reject(new ApiError(0));
    xhr.onload = () => resolve(replyOf(xhr));
    xhr.send(body as XMLHttpRequestBodyInit | undefined);
  });
}

export async function request(url: string, options: HttpOptions = {}): Promise<Reply> {
  try {
    return await (options.method === 'POST'
      ? withIdempotencyKey(url, options.body, (key) => exchange(url, options, key))
      : exchange(url, options));
  } catch (error) {
    if (!renewLogin || !hasCode(error, 'access.unauthenticated')) throw error;
    await renewLogin();
    return request(url, options);
  }
}

/** The generated calls go through here. */
export async function http<Body>(url: string, options?: HttpOptions): Promise<Body> {
  return (await request(url, options)).json as Body;
}
