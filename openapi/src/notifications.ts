import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { wording } from './locales';

export const NOTICE_EVENT = defineEnum('NoticeEvent', {
  'order.submitted': wording('客户提交工单', 'A customer submits an order'),
  'order.created': wording('员工录入工单', 'Staff enter an order'),
  'order.status_changed': wording('工单状态变更', 'An order changes status'),
  'order.assignees_changed': wording('工单人员变动', 'An order’s assignees change'),
  'order.logistics_added': wording('新的物流记录', 'A parcel is recorded'),
  'order.service_logged': wording('新的服务记录', 'A service log is written'),
  'order.customer_wrote': wording('客户留言', 'A customer writes'),
  'order.staff_replied': wording('员工回复客户', 'Staff reply to a customer'),
  'order.due_soon': wording('工单即将到期', 'An order is about to fall due'),
  'contact_request.created': wording('新的联系请求', 'A contact request arrives'),
  'channel.tested': wording('测试消息', 'Test message'),
});
export type NoticeEvent = ValueOf<typeof NOTICE_EVENT>;

export const CHANNEL_KIND = defineEnum('ChannelKind', {
  wecom: wording('企业微信群机器人', 'WeCom group robot'),
  dingtalk: wording('钉钉群机器人', 'DingTalk group robot'),
  feishu: wording('飞书群机器人', 'Feishu group robot'),
  email: wording('邮件（SMTP）', 'Email (SMTP)'),
  wechat: wording('微信模板消息', 'WeChat template message'),
  webhook: wording('Webhook', 'Webhook'),
});
export type ChannelKind = ValueOf<typeof CHANNEL_KIND>;

const ALL_EVENTS = NOTICE_EVENT.values.filter((event) => event !== 'channel.tested');
const CUSTOMER_EVENTS: NoticeEvent[] = ['order.status_changed', 'order.staff_replied'];
const GROUP_EVENTS: NoticeEvent[] = [
  'order.submitted',
  'order.customer_wrote',
  'order.due_soon',
  'contact_request.created',
];

/** The events that a kind of channel can carry, and those that a new one starts with. */
export function eventsOf(kind: ChannelKind): { offered: NoticeEvent[]; usual: NoticeEvent[] } {
  if (kind === 'wechat') return { offered: CUSTOMER_EVENTS, usual: CUSTOMER_EVENTS };
  if (kind === 'webhook') return { offered: ALL_EVENTS, usual: ALL_EVENTS };
  if (kind !== 'email') return { offered: ALL_EVENTS, usual: GROUP_EVENTS };
  const toStaff = ALL_EVENTS.filter((event) => event !== 'order.staff_replied');
  return { offered: toStaff, usual: toStaff };
}

export const CHANNEL_LOCALE = defineEnum('ChannelLocale', {
  'zh-hans': wording('中文', 'Chinese'),
  en: wording('英文', 'English'),
});

export const SMTP_SECURITY = defineEnum('SmtpSecurity', {
  tls: wording('SSL/TLS（通常为 465 端口）', 'SSL/TLS (usually port 465)'),
  starttls: wording('STARTTLS（通常为 587 端口）', 'STARTTLS (usually port 587)'),
  none: wording('不加密', 'None'),
});
export type SmtpSecurity = ValueOf<typeof SMTP_SECURITY>;

/** What a WeChat template can show. Each account's templates have their own keys for these. */
export const TEMPLATE_VALUE = defineEnum('TemplateValue', {
  reference: wording('工单号', 'Order number'),
  status: wording('状态', 'Status'),
  summary: wording('内容摘要', 'Summary'),
  time: wording('时间', 'Time'),
});
export type TemplateValue = ValueOf<typeof TEMPLATE_VALUE>;

export const DELIVERY_STATUS = defineEnum('DeliveryStatus', {
  pending: wording('等待发送', 'Waiting'),
  sent: wording('已送达', 'Delivered'),
  failed: wording('发送失败', 'Failed'),
});
export type DeliveryStatus = ValueOf<typeof DELIVERY_STATUS>;

export const CHANNEL_LIMITS = {
  name: { min: 1, max: 50 },
  url: { max: 2000 },
  secret: { max: 500 },
  keyword: { max: 20 },
  smtp_host: { max: 253 },
  smtp_username: { max: 254 },
  template_id: { max: 128 },
  template_key: { max: 40 },
} as const;

export const SMTP_HOST_FORMAT = {
  pattern: /^([\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*)$/,
  problem: wording('只填主机名，如 smtp.example.com。', 'Must be a host name alone, like smtp.example.com.'),
};

export const TEMPLATE_KEY_FORMAT = {
  pattern: /^[a-zA-Z]\w*$/,
  problem: wording('填写模板中的字段名，如 thing2。', 'Must be a key of the template, like thing2.'),
};

/** Stands for a secret in replies. Sent back, it keeps the secret. */
export const HIDDEN = '••••••';

export const NOTIFICATION_ERRORS = {
  'channel.inactive': defineError(409, '该渠道已停用，请先启用。', 'The channel is off. Switch it on first.'),
  'channel.no_own_email': defineError(
    409,
    '测试邮件会发给您本人。请先在个人设置中填写邮箱。',
    'The test goes to you. Add an email address to your profile first.',
  ),
  'delivery.already_sent': defineError(409, '这条通知已经送达。', 'This notice has already been delivered.'),
};
