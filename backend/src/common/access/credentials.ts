import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Identities } from './actor';

type Audience = keyof Identities;
type Check<A extends Audience> = (request: Request) => Promise<Identities[A] | undefined>;

/** Where the module that knows a kind of caller says how to recognise one. */
@Injectable()
export class Credentials {
  private readonly checks: { [A in Audience]?: Check<A> } = {};

  register<A extends Audience>(audience: A, check: Check<A>): void {
    Object.assign(this.checks, { [audience]: check });
  }

  /** Who of this audience sent the request, if anyone. A public route may ask too. */
  async identify<A extends Audience>(request: Request, audience: A): Promise<Identities[A] | undefined> {
    const check: Check<A> | undefined = this.checks[audience];
    return check?.(request);
  }
}
