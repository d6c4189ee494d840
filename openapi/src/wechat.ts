export const WECHAT_ERRORS = {};
