import { randomBytes } from 'node:crypto';
import { BINDING_COOKIE, portalReturnPath } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import type { Actor } from '../../../common/access';
import { MINUTE } from '../../../common/clock';
import { sameSecret } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import { Config } from '../../../config';
import { WechatClient, type WechatUser } from '../../wechat';
import type { WechatCallbackQuery, WechatOptionsDto, WechatStartQuery } from './customer-auth.dto';
import { NOTE_LIFETIME, SealedNotes } from './sealed-notes';
import { notConfigured, WechatLogins } from './wechat-logins.service';

const FLOW_COOKIE = 'wechat_flow';
const CALLBACK_PATH = '/api/customer-auth/wechat_callback/';

function setCookie(request: Request, name: string, value: string, httpOnly: boolean): void {
  request.res?.cookie(name, value, {
    httpOnly,
    sameSite: 'lax',
    secure: request.secure,
    maxAge: NOTE_LIFETIME,
  });
}

/** The portal's login page, in the language of the page that it leads on to. */
function loginPage(next: string, error?: AppError): string {
  const query = new URLSearchParams({ next, ...(error && { error: error.code }) });
  return `/${next.split('/')[1]}/portal/login?${query.toString()}`;
}

/** A browser's trip to WeChat and back. Each step gives the place to send the browser to. */
@Injectable()
export class WechatWebFlow {
  /** A code works once, but a browser may ask for the callback twice and drop the first answer. */
  private readonly exchanges = new LRUCache<string, Promise<WechatUser>>({ max: 1000, ttl: MINUTE });

  constructor(
    private readonly config: Config,
    private readonly wechat: WechatClient,
    private readonly logins: WechatLogins,
    private readonly notes: SealedNotes,
  ) {}

  options(): WechatOptionsDto {
    const { publicUrl = null } = this.config;
    return {
      mini_program: Boolean(this.wechat.appIdOf('mini_program')),
      official_account: Boolean(publicUrl && this.wechat.appIdOf('official_account')),
      website: Boolean(publicUrl && this.wechat.appIdOf('website')),
      public_url: publicUrl,
    };
  }

  start(visitor: Actor, request: Request, { app, next }: WechatStartQuery): string {
    if (!this.wechat.appIdOf(app)) throw notConfigured(app);
    if (!this.config.publicUrl) throw new AppError('server.no_public_url');
    // WeChat allows only letters and digits in a state.
    const state = randomBytes(16).toString('hex');
    const flow = { app, state, next: portalReturnPath(next, visitor.locale) };
    setCookie(request, FLOW_COOKIE, this.notes.seal('flow', flow), true);
    return this.wechat.authorizeUrl(app, this.config.publicUrl + CALLBACK_PATH, state);
  }

  async finish(visitor: Actor, request: Request, { code, state = '' }: WechatCallbackQuery): Promise<string> {
    const flow = this.notes.open('flow', parse(request.headers.cookie ?? '')[FLOW_COOKIE]);
    const next = portalReturnPath(flow?.next, visitor.locale);
    // Reloaded, or reached by the back button: the portal knows whether the first time logged them in.
    if (flow && !flow.state) return next;
    try {
      if (!flow?.state || !sameSecret(state, flow.state)) throw new AppError('wechat.bad_code');
      if (!code) throw new AppError('wechat.declined');
      const exchange = this.exchanges.get(state) ?? this.logins.identify(visitor, flow.app, code);
      this.exchanges.set(state, exchange, { noUpdateTTL: true });
      const user = await exchange;
      const login = await this.logins.logInIfBound(visitor, request, user);
      setCookie(request, FLOW_COOKIE, this.notes.seal('flow', { app: flow.app, next }), true);
      if (login) return next;
      setCookie(request, BINDING_COOKIE, this.notes.seal('ticket', user), false);
      return loginPage(next);
    } catch (error) {
      if (error instanceof AppError) return loginPage(next, error);
      throw error;
    }
  }
}
