import { parseCookie, stringifySetCookie } from 'cookie';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function readCookie(name: string): string | undefined {
  return parseCookie(document.cookie)[name];
}

export function savePreference(name: string, value: string): void {
  const secure = location.protocol === 'https:';
  document.cookie = stringifySetCookie({
    name,
    value,
    path: '/',
    maxAge: YEAR_SECONDS,
    sameSite: 'lax',
    secure,
  });
}
