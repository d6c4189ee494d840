import { WECHAT_APP, wording, type ErrorCode, type WechatApp } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Actor } from '../../../common/access';
import { networkOf, RateLimits } from '../../../common/attempts';
import { MINUTE } from '../../../common/clock';
import { AppError, invalid } from '../../../common/errors';
import { Log } from '../../../common/http';
import { Database, type Tx } from '../../../common/records';
import { AuthCodes, Customer } from '../../customers';
import { WechatClient, WechatError, type WechatUser } from '../../wechat';
import { Sessions } from '../sessions/sessions.service';
import type { WechatBindDto, WechatLoginDto } from './customer-auth.dto';
import type { CustomerLogin } from './customer-logins.service';
import { SealedNotes } from './sealed-notes';
import { bind, boundCustomer, customerWithPhone } from './wechat-bindings';

/** Each code costs a call from the account's quota. A whole factory may share one address. */
const EXCHANGES = { name: 'wechat login', calls: 120, per: MINUTE };

const USER_FAULTS: Partial<Record<WechatError['failure'], ErrorCode>> = {
  bad_code: 'wechat.bad_code',
  blocked_user: 'wechat.blocked_user',
};

const MINI_PROGRAM_ONLY = wording('仅适用于小程序。', 'This is for the Mini Program only.');

export function notConfigured(app: WechatApp): AppError {
  return new AppError('wechat.not_configured', { values: { app: WECHAT_APP.labels[app] } });
}

/** Turns what WeChat vouches for into a customer's session. */
@Injectable()
export class WechatLogins {
  constructor(
    private readonly db: Database,
    private readonly wechat: WechatClient,
    private readonly codes: AuthCodes,
    private readonly sessions: Sessions,
    private readonly notes: SealedNotes,
    private readonly rateLimits: RateLimits,
    private readonly log: Log,
  ) {}

  async logIn(visitor: Actor, request: Request, body: WechatLoginDto): Promise<CustomerLogin> {
    const { code, app = 'mini_program', phone_code } = body;
    if (phone_code && app !== 'mini_program') throw invalid({ phone_code: MINI_PROGRAM_ONLY });
    const user = await this.identify(visitor, app, code);
    const login = await this.logInIfBound(visitor, request, user);
    if (login) return login;
    if (!phone_code)
      throw new AppError('wechat.not_bound', { extra: { binding_ticket: this.notes.seal('ticket', user) } });
    const phone = await this.ask(this.wechat.phoneNumberOf(phone_code));
    return this.db.transaction(visitor, async (tx) =>
      this.admit(tx, request, user, (await boundCustomer(tx, user)) ?? (await customerWithPhone(tx, phone))),
    );
  }

  async bindAndLogIn(visitor: Actor, request: Request, body: WechatBindDto): Promise<CustomerLogin> {
    const user = this.notes.open('ticket', body.binding_ticket);
    if (!user) throw new AppError('wechat.bad_ticket');
    const proven = await this.codes.verify(visitor, body.phone_number, body.auth_code);
    return this.db.transaction(visitor, async (tx) => {
      const customer = (await boundCustomer(tx, user)) ?? (await tx.lock(Customer, proven.id));
      if (customer.id !== proven.id) throw new AppError('wechat.bound_elsewhere');
      // A binding outlives sessions, so it must not rest on a code that was replaced a moment ago.
      if (customer.session_epoch !== proven.session_epoch) throw new AppError('customer.wrong_code');
      return this.admit(tx, request, user, customer);
    });
  }

  async identify(visitor: Actor, app: WechatApp, code: string): Promise<WechatUser> {
    if (!this.wechat.appIdOf(app)) throw notConfigured(app);
    await this.rateLimits.count(EXCHANGES, networkOf(visitor.ip));
    const { user, isSnapshot } = await this.ask(this.wechat.userOf(app, code));
    if (isSnapshot) throw new AppError('wechat.snapshot_user');
    return user;
  }

  logInIfBound(visitor: Actor, request: Request, user: WechatUser): Promise<CustomerLogin | undefined> {
    return this.db.transaction(visitor, async (tx) => {
      const customer = await boundCustomer(tx, user);
      return customer && this.admit(tx, request, user, customer);
    });
  }

  private async admit(
    tx: Tx,
    request: Request,
    user: WechatUser,
    customer: Customer,
  ): Promise<CustomerLogin> {
    if (!customer.is_active) throw new AppError('wechat.inactive_customer');
    await bind(tx, user, customer);
    const { token } = await this.sessions.start(tx, request, 'customer', customer, 'wechat');
    return { customerId: customer.id, token, viaWechat: true };
  }

  /** What the person cannot mend is logged for the operator, and is all one to the caller. */
  private async ask<Answer>(call: Promise<Answer>): Promise<Answer> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof WechatError)) throw error;
      const fault = USER_FAULTS[error.failure];
      if (!fault) this.log.failure('a WeChat login failed', error, { failure: error.failure });
      throw new AppError(fault ?? 'wechat.unavailable');
    }
  }
}
