import { AFTERSALES_ERRORS } from './aftersales';
import { CUSTOMER_ERRORS } from './customers';
import { defineError } from './define-error';
import { DEVICE_ERRORS } from './devices';
import { MEDIA_ERRORS } from './media';
import { NOTIFICATION_ERRORS } from './notifications';
import { PRODUCT_ERRORS } from './products';
import { SPREADSHEET_ERRORS } from './spreadsheets';
import { TWO_STEP_ERRORS } from './two-step';
import { USER_ERRORS } from './users';
import { WECHAT_ERRORS } from './wechat';

/** Every `code` that the API can answer with, its status and its wording. */
export const ERRORS = {
  'request.invalid': defineError(400, '提交的内容有误：{problems}', 'The request is not valid: {problems}'),
  'request.malformed': defineError(400, '无法读取请求：{cause}', 'The request could not be read: {cause}'),
  'request.too_large': defineError(
    413,
    '内容过大，上限为 {limit}。',
    'The content is too large. The limit is {limit}.',
  ),
  'request.too_fast': defineError(
    429,
    '尝试次数过多，请在 {seconds} 秒后重试。',
    'Too many attempts. Try again in {seconds} seconds.',
  ),
  'request.key_reused': defineError(
    409,
    '此 Idempotency-Key 已用于另一个请求。',
    'This Idempotency-Key was used for a different request.',
  ),
  'request.no_route': defineError(404, '没有这个接口。', 'There is no such call.'),
  'access.unauthenticated': defineError(
    401,
    '尚未登录，或登录已过期。',
    'You are not logged in, or your login has expired.',
  ),
  'access.forbidden': defineError(403, '您没有执行此操作的权限。', 'You do not have permission to do this.'),
  'access.csrf': defineError(
    403,
    'X-CSRFToken 缺失或不正确，请刷新页面后重试。',
    'X-CSRFToken is missing or wrong. Reload the page and try again.',
  ),
  'access.foreign_origin': defineError(
    403,
    '不接受来自其他网站的提交。',
    'Writes from another site are refused.',
  ),
  'record.not_found': defineError(404, '未找到该记录。', 'The record was not found.'),
  'record.stale': defineError(
    409,
    '该记录已被他人修改，本次修改未保存。',
    'Someone else has changed this record. Nothing was saved.',
  ),
  'record.duplicate': defineError(
    409,
    '已存在相同的记录：{problems}',
    'Such a record already exists: {problems}',
  ),
  'record.in_use': defineError(
    409,
    '其他记录仍在引用它，无法删除。可以改为停用（is_active）。',
    'Other records refer to this one, so it cannot be deleted. Deactivate it instead (is_active).',
  ),
  'server.busy': defineError(
    503,
    '服务暂时不可用，请稍后重试。',
    'The service is unavailable for the moment. Try again shortly.',
  ),
  'server.disk_full': defineError(
    507,
    '服务器磁盘已满，内容未保存。请联系管理员。',
    'The server’s disk is full, and nothing was saved. Tell the administrator.',
  ),
  'server.no_public_url': defineError(
    409,
    '请先设置 PUBLIC_URL，才能生成对外链接。',
    'Set PUBLIC_URL first: links that leave the site need it.',
  ),
  'server.failed': defineError(
    500,
    '服务器出错了。请求编号：{request}',
    'The server failed. Request id: {request}',
  ),
  ...USER_ERRORS,
  ...TWO_STEP_ERRORS,
  ...CUSTOMER_ERRORS,
  ...WECHAT_ERRORS,
  ...AFTERSALES_ERRORS,
  ...PRODUCT_ERRORS,
  ...MEDIA_ERRORS,
  ...DEVICE_ERRORS,
  ...SPREADSHEET_ERRORS,
  ...NOTIFICATION_ERRORS,
};

export type ErrorCode = keyof typeof ERRORS;
