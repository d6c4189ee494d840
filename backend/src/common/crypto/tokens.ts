import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits as 32 URL-safe characters. */
export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** What is stored in place of a token. Tokens are random, so a plain digest is enough. */
export function hashOf(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** Compares in constant time. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
