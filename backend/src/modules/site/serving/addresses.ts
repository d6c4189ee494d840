import { isIPv6 } from 'node:net';
import { isLocale, LANGUAGE_COOKIE, type Locale } from '@app/contract';
import { parseCookie } from 'cookie';
import type { Request } from 'express';

const BROWSER_LANGUAGES: Record<string, Locale> = { zh: 'zh-hans', en: 'en' };

/** The visitor's saved choice, or else the first of our languages that the browser asks for. */
export function preferredLocale(request: Request, fallback: Locale): Locale {
  const saved = parseCookie(request.headers.cookie ?? '')[LANGUAGE_COOKIE];
  if (isLocale(saved)) return saved;
  const asked = request.acceptsLanguages().map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  const known = asked.find((language) => Object.hasOwn(BROWSER_LANGUAGES, language));
  return BROWSER_LANGUAGES[known ?? ''] ?? fallback;
}

export function queryOf({ url }: Request): string {
  return url.includes('?') ? url.slice(url.indexOf('?')) : '';
}

/** Stands in for an unset `PUBLIC_URL`. The caller writes the header, so whatever shows it is cached under it. */
export function requestedOrigin(request: Request): string {
  const host = /^[\w.:[\]-]+$/.test(request.host || '') ? request.host : 'localhost';
  return `${request.secure ? 'https' : 'http'}://${host}`;
}

/** This very server, by the socket that the request came in on and never by a header. */
export function ownOrigin({ socket: { localAddress = '', localPort } }: Request): string {
  const address = localAddress.replace(/^::ffff:(?=\d+\.)/, '');
  return `http://${isIPv6(address) ? `[${address}]` : address}:${localPort}`;
}
