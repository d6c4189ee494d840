import { parse } from 'cookie';
import type { CookieOptions, Request } from 'express';

/** Staff and customers each have a pair of cookies, so that one browser can hold both logins. */
const NAMES = {
  staff: { session: 'sessionid', csrf: 'csrftoken' },
  customer: { session: 'portal_sessionid', csrf: 'portal_csrftoken' },
};

export type Holder = keyof typeof NAMES;

/** Lax, so that the cookies survive the return from WeChat. */
function optionsFor(request: Request, expires?: Date): CookieOptions {
  return { path: '/', sameSite: 'lax', secure: request.secure, expires };
}

/** The token in the `Authorization` header, which wins over a cookie. */
export function bearerTokenOf(request: Request): string | undefined {
  return /^(?:Bearer|Token) +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function sessionCookieOf(request: Request, holder: Holder): string | undefined {
  return parse(request.headers.cookie ?? '')[NAMES[holder].session];
}

export function setSessionCookie(request: Request, holder: Holder, token: string, expires: Date): void {
  request.res?.cookie(NAMES[holder].session, token, { ...optionsFor(request, expires), httpOnly: true });
}

export function setCsrfCookie(request: Request, holder: Holder, token: string, expires?: Date): void {
  request.res?.cookie(NAMES[holder].csrf, token, optionsFor(request, expires));
}

export function clearCookies(request: Request, holder: Holder): void {
  for (const name of Object.values(NAMES[holder])) request.res?.clearCookie(name, optionsFor(request));
}
