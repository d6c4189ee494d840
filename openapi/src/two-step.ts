import { defineError } from './define-error';
import { wording } from './locales';

export const TWO_STEP_LIMITS = { code: { min: 1, max: 20 }, secret: { min: 32, max: 32 } } as const;

export const TWO_STEP_SECRET_FORMAT = {
  pattern: /^[A-Z2-7]+$/,
  problem: wording('必须是 Base32 文本。', 'Must be Base32.'),
};

export const TWO_STEP_ERRORS = {
  'auth.code_required': defineError(
    401,
    '请输入验证器中的 6 位验证码，或一个恢复码。',
    'Enter the six-digit code from your authenticator, or a recovery code.',
  ),
  'auth.wrong_code': defineError(
    401,
    '验证码不正确或已使用过，请等待下一个验证码。',
    'The code is wrong or has been used. Wait for the next one.',
  ),
  'two_step.already_on': defineError(409, '两步验证已经开启。', 'Two-step login is already on.'),
  'two_step.not_on': defineError(409, '两步验证尚未开启。', 'Two-step login is not on.'),
  'two_step.own_account': defineError(
    409,
    '请在个人设置中凭密码关闭自己的两步验证。',
    'Turn off your own two-step login in your profile, with your password.',
  ),
};
