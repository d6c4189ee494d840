import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { wording } from './locales';

export const USER_LIMITS = {
  username: { min: 1, max: 20 },
  password: { min: 8, max: 32 },
  full_name: { max: 150 },
  display_name: { max: 150 },
  email: { max: 254 },
} as const;

export const USERNAME_FORMAT = {
  pattern: /^[\p{L}\p{N}_.@+-]+$/u,
  problem: wording('只能包含文字、数字和 . @ + - _。', 'May contain only letters, digits and . @ + - _.'),
};

export const PASSWORD_FORMAT = {
  pattern: /^[!-~]+$/,
  problem: wording(
    '只能包含英文字母、数字和英文标点，不能有空格。',
    'May contain only ASCII letters, digits and punctuation, with no spaces.',
  ),
};

export const ROLE_LIMITS = { name: { min: 1, max: 50 }, title: { max: 50 } } as const;

export const API_TOKEN_LIMITS = { name: { min: 1, max: 50 } } as const;

export const NOTIFICATION_PREFERENCE = defineEnum('NotificationPreference', {
  submission: wording('客户提交新工单', 'A customer submits an order'),
  status_change: wording('我负责的工单状态变更', 'One of my orders changes status'),
  personnel_assignment: wording('我负责的工单人员变动', 'The people on one of my orders change'),
  logistics: wording('我负责的工单有物流记录', 'One of my orders gets a parcel'),
  service_log: wording('我负责的工单有服务记录', 'One of my orders gets a service log'),
  assigned_to_me: wording('有工单指派给我', 'An order is assigned to me'),
});
export type NotificationPreference = ValueOf<typeof NOTIFICATION_PREFERENCE>;

export const USER_ERRORS = {
  'auth.wrong_login': defineError(401, '用户名或密码不正确。', 'The username or password is wrong.'),
  'user.last_superuser': defineError(
    409,
    '必须保留至少一位可登录的超级管理员。',
    'At least one superuser must be able to log in.',
  ),
  'user.exceeds_own_rights': defineError(
    403,
    '不能授予超出自己的权限，也不能管理权限高于自己的账号。',
    'You cannot grant more than you hold, or manage an account that holds more.',
  ),
  'role.in_use': defineError(
    409,
    '仍有员工属于该角色，请先将他们移出。',
    'Staff still have this role. Take it from them first.',
  ),
};
