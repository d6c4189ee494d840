import { clip, type WechatApp } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Config } from '../../config';
import { AppTokens, type AppCredentials } from './app-tokens';
import { WechatApi } from './wechat-api';
import { WechatError } from './wechat-error';

const SETTINGS = { mini_program: 'mini', official_account: 'oa', website: 'web' } as const;

/** WeChat refuses a whole message for one value that is too long for its kind of key. */
const VALUE_LENGTHS: Record<string, number> = { thing: 20, character_string: 32 };

const loginReply = z.object({
  openid: z.string().min(1),
  unionid: z.string().optional(),
  is_snapshotuser: z.number().optional(),
});

const phoneReply = z.object({
  phone_info: z.object({ purePhoneNumber: z.string().min(1), countryCode: z.coerce.string() }),
});

/** A person, as one of our apps knows them. */
export interface WechatUser {
  app_id: string;
  open_id: string;
  union_id: string | null;
}

interface TemplateMessage {
  /** As the Official Account knows the recipient. */
  openId: string;
  templateId: string;
  data: Record<string, string>;
  url?: string;
  /** The same on every attempt, so that WeChat can drop a repeat. */
  messageId?: string;
}

/** WeChat's logins and messages. Call it outside any transaction. Every failure is a `WechatError`. */
@Injectable()
export class WechatClient {
  constructor(
    private readonly api: WechatApi,
    private readonly tokens: AppTokens,
    private readonly config: Config,
  ) {}

  /** Unset for an app that is not configured. */
  appIdOf(app: WechatApp): string | undefined {
    return this.config.wechat[SETTINGS[app]]?.appId;
  }

  /** Where to send a browser. WeChat matches the link against a pattern, so the order and the fragment matter. */
  authorizeUrl(app: Exclude<WechatApp, 'mini_program'>, callbackUrl: string, state: string): string {
    // The silent scope gives no unionid, which is worth a consent screen only if there is another app to join with.
    const { mini, web } = this.config.wechat;
    const inAppScope = (mini ?? web) ? 'snsapi_userinfo' : 'snsapi_base';
    const [path, scope] =
      app === 'website' ? ['qrconnect', 'snsapi_login'] : ['oauth2/authorize', inAppScope];
    const query = new URLSearchParams({
      appid: this.credentialsOf(app).appId,
      redirect_uri: callbackUrl,
      response_type: 'code',
      scope,
      state,
    });
    return `https://open.weixin.qq.com/connect/${path}?${query.toString()}#wechat_redirect`;
  }

  /** Spends a login code. A snapshot user is a stand-in that WeChat makes up while it shows a page as a preview. */
  async userOf(app: WechatApp, code: string): Promise<{ user: WechatUser; isSnapshot: boolean }> {
    const { appId, secret } = this.credentialsOf(app);
    const [path, codeName] =
      app === 'mini_program' ? ['/sns/jscode2session', 'js_code'] : ['/sns/oauth2/access_token', 'code'];
    const query = { appid: appId, secret, [codeName]: code, grant_type: 'authorization_code' };
    const { openid, unionid, is_snapshotuser } = await this.api.call({ path, query, reply: loginReply });
    return {
      user: { app_id: appId, open_id: openid, union_id: unionid || null },
      isSnapshot: is_snapshotuser === 1,
    };
  }

  /** Spends the code of a Mini Program's `getPhoneNumber` button. WeChat charges for each call. */
  async phoneNumberOf(phoneCode: string): Promise<string> {
    const { phone_info: phone } = await this.tokens.callAs(this.credentialsOf('mini_program'), {
      path: '/wxa/business/getuserphonenumber',
      body: { code: phoneCode },
      reply: phoneReply,
    });
    return phone.countryCode === '86'
      ? phone.purePhoneNumber
      : `+${phone.countryCode}${phone.purePhoneNumber}`;
  }

  /** Sends from the Official Account. The error's `retry` says whether to try again later. */
  async sendTemplateMessage({ openId, templateId, data, url, messageId }: TemplateMessage): Promise<void> {
    const values = Object.entries(data).map(([key, value]) => {
      const longest = VALUE_LENGTHS[key.replace(/\d+$/, '')] ?? Infinity;
      return [key, { value: clip(value, longest) }] as const;
    });
    await this.tokens.callAs(this.credentialsOf('official_account'), {
      path: '/cgi-bin/message/template/send',
      body: {
        touser: openId,
        template_id: templateId,
        url,
        client_msg_id: messageId,
        data: Object.fromEntries(values),
      },
      reply: z.unknown(),
    });
  }

  private credentialsOf(app: WechatApp): AppCredentials {
    const credentials = this.config.wechat[SETTINGS[app]];
    if (!credentials) throw new WechatError('bad_settings', `WeChat is not configured for ${app}`);
    return credentials;
  }
}
