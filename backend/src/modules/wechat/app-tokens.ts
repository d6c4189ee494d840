import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Clock, MINUTE } from '../../common/clock';
import type { Config } from '../../config';
import { WechatApi, type WechatCall } from './wechat-api';
import { WechatError } from './wechat-error';

export type AppCredentials = NonNullable<Config['wechat']['mini']>;

/** WeChat hands out the next token only in the last five minutes of the present one. */
const RENEW_BEFORE = 4 * MINUTE;

const tokenReply = z.object({ access_token: z.string().min(1), expires_in: z.number() });

interface HeldToken {
  token: Promise<string>;
  renewAt: number;
}

/**
 * Makes calls as an app. It asks for stable tokens and never forces a refresh, so other processes and systems that
 * share the account keep theirs.
 */
@Injectable()
export class AppTokens {
  private readonly held = new Map<string, HeldToken>();

  constructor(
    private readonly api: WechatApi,
    private readonly clock: Clock,
  ) {}

  async callAs<Reply>(app: AppCredentials, call: WechatCall<Reply>): Promise<Reply> {
    const callWith = async ({ token }: HeldToken): Promise<Reply> =>
      this.api.call({ ...call, query: { access_token: await token } });
    const held = this.tokenOf(app);
    try {
      return await callWith(held);
    } catch (error) {
      if (!(error instanceof WechatError) || error.failure !== 'bad_token') throw error;
      held.renewAt = 0;
      return callWith(this.tokenOf(app));
    }
  }

  /** Calls that arrive while a token is on its way share it. */
  private tokenOf({ appId, secret }: AppCredentials): HeldToken {
    const now = this.clock.now().getTime();
    const known = this.held.get(appId);
    if (known && known.renewAt > now) return known;
    const body = { grant_type: 'client_credential', appid: appId, secret };
    const held: HeldToken = {
      renewAt: Infinity,
      token: this.api.call({ path: '/cgi-bin/stable_token', body, reply: tokenReply }).then(
        ({ access_token, expires_in }) => {
          held.renewAt = now + expires_in * 1000 - RENEW_BEFORE;
          return access_token;
        },
        (error: unknown) => {
          held.renewAt = 0;
          throw error;
        },
      ),
    };
    this.held.set(appId, held);
    return held;
  }
}
