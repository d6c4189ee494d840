/** What went wrong, by what the caller can do about it. */
export type WechatFailure = 'busy' | 'bad_code' | 'bad_token' | 'blocked_user' | 'bad_settings' | 'refused';

const ERRCODES: [WechatFailure, number[]][] = [
  // Overloaded; the day's quota is spent; the minute's is.
  ['busy', [-1, 45009, 45011]],
  // Invalid, used, missing, expired.
  ['bad_code', [40029, 40163, 41008, 42003]],
  ['bad_token', [40001, 40014, 42001]],
  ['blocked_user', [40226]],
  // Wrong AppID; wrong secret; this server's address is not on the account's allow list.
  ['bad_settings', [40013, 40125, 40164]],
];

/** Its message is safe to log and to show to staff: it never holds a URL, since those carry the secret. */
export class WechatError extends Error {
  constructor(
    readonly failure: WechatFailure,
    message: string,
    /** Unset when WeChat gave no proper answer. */
    readonly errcode?: number,
  ) {
    super(message);
  }

  static of(errcode: number, errmsg: string): WechatError {
    const [failure = 'refused'] = ERRCODES.find(([, codes]) => codes.includes(errcode)) ?? [];
    return new WechatError(failure, `WeChat answered ${errcode}: ${errmsg}`, errcode);
  }

  /** Whether the same call may succeed later with nothing changed. */
  get retry(): boolean {
    return this.failure === 'busy' || this.failure === 'bad_token';
  }
}
