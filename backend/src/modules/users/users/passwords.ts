import { hash, verify } from '@node-rs/argon2';
import type { GuessPolicy } from '../../../common/attempts';
import { DAY, MINUTE } from '../../../common/clock';

/** Guesses are slowed, but an account is never locked for good: that would let anyone shut staff out. */
export const PASSWORD_GUESSES: GuessPolicy = {
  name: 'password',
  free: 5,
  longestWait: 15 * MINUTE,
  forgetAfter: DAY,
};

/** Argon2id, at OWASP's recommended cost. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Takes as long when there is no hash, so that timing does not show which accounts exist. */
export async function isPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}
