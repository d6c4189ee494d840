import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../../common/access';
import { Attempts, type GuessPolicy } from '../../../common/attempts';
import { DAY, HOUR } from '../../../common/clock';
import { sameSecret, Secrets } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import { Database, type Tx } from '../../../common/records';
import type { CodeStatusDto } from '../customers/customer.dto';
import { Customer } from '../customers/customer.entity';
import { phoneKey } from './phone-key';

const LOCK_AT = 100;

/** Six digits hold only 20 bits, so patience must not pay: the count outlasts years of waiting, and ends in a lock. */
const CODE_GUESSES: GuessPolicy = {
  name: 'auth code',
  free: 5,
  longestWait: HOUR,
  forgetAfter: 3650 * DAY,
  lock: { at: LOCK_AT, error: () => new AppError('customer.code_locked') },
};

/** Customers' six-digit codes: kept encrypted, and checked in this one place so that every guess is counted. */
@Injectable()
export class AuthCodes {
  constructor(
    private readonly db: Database,
    private readonly attempts: Attempts,
    private readonly secrets: Secrets,
  ) {}

  /** A code as it is stored: the given one, or a new random one. */
  seal(code = String(randomInt(1_000_000)).padStart(6, '0')): string {
    return this.secrets.encrypt(code);
  }

  open(sealed: string | null | undefined): string | null {
    return sealed ? this.secrets.decrypt(sealed) : null;
  }

  /** The active customer with this phone and code, if any. Call it outside any transaction. */
  check(actor: Actor, phone: string, code: string): Promise<Customer | undefined> {
    const phone_key = phoneKey(phone);
    return this.attempts.guess(actor, CODE_GUESSES, phone_key, async (tx) => {
      const customer = await tx.manager.findOneBy(Customer, { phone_key, is_active: true });
      const expected = this.open(customer?.auth_code);
      return customer && expected && sameSecret(code, expected) ? customer : undefined;
    });
  }

  /** Like `check`, with one refusal for an unknown phone and a wrong code alike. */
  async verify(actor: Actor, phone: string, code: string): Promise<Customer> {
    const customer = await this.check(actor, phone, code);
    if (!customer) throw new AppError('customer.wrong_code');
    return customer;
  }

  async status({ phone_key }: Customer): Promise<CodeStatusDto> {
    const failures = await this.attempts.failures(this.db, CODE_GUESSES, phone_key);
    return { failures, locked: failures >= LOCK_AT };
  }

  forgetGuesses(tx: Tx, { phone_key }: Customer): void {
    this.attempts.clear(tx, CODE_GUESSES, phone_key);
  }
}
