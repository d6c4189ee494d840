import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Actor, CustomerActor } from '../../../common/access';
import { DoneDto } from '../../../common/fields';
import { Database } from '../../../common/records';
import { AuthCodes, Profiles } from '../../customers';
import { bearerTokenOf } from '../sessions/login-cookies';
import { Sessions } from '../sessions/sessions.service';
import type { CustomerLoginDto, CustomerLoginStateDto } from './customer-auth.dto';

export interface CustomerLogin {
  customerId: number;
  token: string | null;
  viaWechat: boolean;
}

@Injectable()
export class CustomerLogins {
  constructor(
    private readonly db: Database,
    private readonly codes: AuthCodes,
    private readonly sessions: Sessions,
    private readonly profiles: Profiles,
  ) {}

  async logIn(visitor: Actor, request: Request, body: CustomerLoginDto): Promise<CustomerLoginStateDto> {
    const customer = await this.codes.verify(visitor, body.phone_number, body.auth_code);
    const { token } = await this.db.transaction(visitor, (tx) =>
      this.sessions.start(tx, request, 'customer', customer),
    );
    return this.stateOf(visitor, { customerId: customer.id, token, viaWechat: false });
  }

  async resume(actor: CustomerActor, request: Request): Promise<CustomerLoginStateDto> {
    await this.sessions.resume(request, actor);
    // A script that cannot read the cookie must not be handed its value.
    const token = bearerTokenOf(request) ?? null;
    return this.stateOf(actor, { customerId: actor.id, token, viaWechat: actor.viaWechat });
  }

  logOut(actor: CustomerActor, request: Request): Promise<DoneDto> {
    return this.db.transaction(actor, (tx) => {
      this.sessions.end(tx, request, actor);
      return new DoneDto();
    });
  }

  async stateOf(
    actor: Actor,
    { customerId, token, viaWechat }: CustomerLogin,
  ): Promise<CustomerLoginStateDto> {
    return { customer: (await this.profiles.get(actor, customerId)).parse(), token, via_wechat: viaWechat };
  }
}
