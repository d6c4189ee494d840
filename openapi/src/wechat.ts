import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { LOCALES, wording, type Locale } from './locales';

export const WECHAT_APP = defineEnum('WechatApp', {
  mini_program: wording('小程序', 'Mini Program'),
  official_account: wording('服务号', 'Official Account'),
  website: wording('网站扫码', 'website'),
});
export type WechatApp = ValueOf<typeof WECHAT_APP>;

/**
 * Hands a binding ticket from the login's callback to the portal's page. In a URL, someone could send their own
 * ticket to a customer, whose next login would bind the sender's WeChat.
 */
export const BINDING_COOKIE = 'wechat_binding';

const PORTAL_PAGE = new RegExp(`^/(${LOCALES.join('|')})/portal(?!/login)(/[\\w-]+)*(\\?[\\w=&-]*)?$`);

/** Where a login may lead on to: the asked-for page if it is plainly one of the portal's, else the portal's first. */
export function portalReturnPath(asked: string | null | undefined, locale: Locale): string {
  // Chat apps add parameters of their own to a shared link. Those cost the query, not the page.
  return [asked, asked?.split('?')[0]].find((path) => path && PORTAL_PAGE.test(path)) ?? `/${locale}/portal`;
}

export const WECHAT_ERRORS = {
  'wechat.not_configured': defineError(
    503,
    '尚未配置微信登录（{app}）。请使用手机号和授权码登录。',
    'WeChat login ({app}) is not configured. Log in with your phone number and auth code.',
  ),
  'wechat.unavailable': defineError(
    503,
    '微信登录暂时不可用。请稍后重试，或使用手机号和授权码登录。',
    'WeChat login is unavailable for the moment. Try again, or log in with your phone number and auth code.',
  ),
  'wechat.bad_code': defineError(
    401,
    '微信登录已失效，请重新登录。',
    'This WeChat login has expired or was already used. Start again.',
  ),
  'wechat.declined': defineError(401, '您没有在微信中同意登录。', 'The login was not approved in WeChat.'),
  'wechat.blocked_user': defineError(
    403,
    '微信不允许此账号登录。请使用手机号和授权码登录。',
    'WeChat does not let this account log in. Use your phone number and auth code.',
  ),
  'wechat.snapshot_user': defineError(
    403,
    '当前是微信的预览页面。请点击“使用完整服务”后重新登录。',
    'WeChat is showing a preview of this page. Choose its full service, then log in again.',
  ),
  'wechat.inactive_customer': defineError(
    403,
    '此客户账号已停用，请联系我们。',
    'This customer account is deactivated. Please contact us.',
  ),
  'wechat.not_bound': defineError(
    409,
    '此微信尚未绑定客户账号。请用手机号和授权码绑定。',
    'This WeChat account is not linked to a customer yet. Link it with your phone number and auth code.',
  ),
  'wechat.bad_ticket': defineError(
    401,
    '绑定已超时，请重新使用微信登录。',
    'The time for linking has run out. Log in with WeChat again.',
  ),
  'wechat.bound_elsewhere': defineError(
    409,
    '此微信已绑定另一个客户账号。',
    'This WeChat account is linked to another customer.',
  ),
  'wechat.only_login': defineError(
    409,
    '请先设置授权码再解除绑定，否则您将无法登录。',
    'Set an auth code before you unlink WeChat, or you could not log in again.',
  ),
};
