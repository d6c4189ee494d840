import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';

const RECOVERY_CODES = 10;
/** Without the letters and digits that are mistaken for each other. Ten of them hold 49 bits. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A new secret, and the link that an authenticator reads from a QR code. */
export function newAuthenticator(issuer: string, username: string): { secret: string; uri: string } {
  const totp = new TOTP({ issuer, label: username, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** A code as it is compared. Chinese keyboards give full-width digits, and apps show a space in the middle. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

/** The 30-second step that a code belongs to, if it is the present one or a neighbour. */
export function stepOf(secret: string, typed: string, now: Date): number | undefined {
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const delta = totp.validate({ token: tidyCode(typed), timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

export function newRecoveryCodes(): string[] {
  const half = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: RECOVERY_CODES }, () => `${half()}-${half()}`);
}
