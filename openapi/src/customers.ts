import { defineError } from './define-error';
import { wording } from './locales';

export const CUSTOMER_LIMITS = {
  full_name: { max: 50 },
  company_name: { max: 50 },
  phone_number: { min: 1, max: 20 },
  address: { max: 200 },
  remark: { max: 200 },
  auth_code: { min: 6, max: 6 },
} as const;

export const AUTH_CODE_FORMAT = {
  pattern: /^[0-9]{6}$/,
  problem: wording('授权码必须是 6 位数字。', 'The auth code must be 6 digits.'),
};

export const CUSTOMER_ERRORS = {
  'customer.wrong_code': defineError(
    401,
    '手机号或授权码不正确。',
    'The phone number or auth code is wrong.',
  ),
  'customer.code_locked': defineError(
    403,
    '授权码输错次数过多，已被锁定。请联系我们解锁。',
    'The auth code was entered wrongly too often and is locked. Contact us to unlock it.',
  ),
};
