import { defineText } from '../../../i18n/text';

export const text = defineText({
  create: ['新建渠道', 'New channel'],
  empty: [
    '站内通知无需设置。添加渠道后，通知还会发到工作群、邮箱、客户的微信或您的其他系统。',
    'The bell needs no set-up. With a channel, notices also reach a work group, mailboxes, customers’ WeChat or your other systems.',
  ],
  channel: ['渠道', 'Channel'],
  kind: ['类型', 'Kind'],
  locale: ['消息语言', 'Language of messages'],
  connection: ['连接', 'Connection'],
  events: ['发送哪些通知', 'What it sends'],
  groupReads: [
    '群里的每个人都能看到，包括客户的姓名、电话和问题描述。',
    'Everyone in the group can read them, with customers’ names, phones and descriptions.',
  ],
  eventCount: ['{count} 种通知', 'Events: {count}'],
  failing: ['异常', 'Failing'],
  waitingCount: ['{count} 条等待', '{count} waiting'],
  failedCount: ['{count} 条失败', '{count} failed'],
  unsent: ['未送达', 'Undelivered'],
  deleteConsequence: [
    '它的发送记录和尚未发出的通知会一并删除。',
    'Its delivery log and any unsent notices go with it.',
  ],
  noPublicUrl: [
    '尚未设置 PUBLIC_URL，发出的消息将不带链接。',
    'PUBLIC_URL is not set, so messages go out without a link.',
  ],

  robotUrl: ['机器人的 Webhook 地址', 'The robot’s webhook URL'],
  hiddenHint: ['加密保存，之后不再完整显示。', 'It is stored encrypted, and not shown in full again.'],
  robotSecret: ['加签密钥', 'Signing secret'],
  robotSecretHint: ['机器人开启了签名校验时填写。', 'If the robot checks signatures.'],
  keyword: ['关键词', 'Keyword'],
  keywordHint: ['机器人设置了关键词时填写。', 'If the robot asks for one.'],
  webhookUrl: ['接收地址', 'Endpoint URL'],
  webhookSecret: ['签名密钥', 'Signing secret'],
  webhookSecretHint: [
    '请在保存前复制给接收方，之后不再显示。',
    'Copy it for the receiver before you save. It is not shown again.',
  ],
  newSecret: ['生成新密钥', 'Make a new secret'],
  smtpHost: ['SMTP 服务器', 'SMTP server'],
  smtpPort: ['端口', 'Port'],
  smtpSecurity: ['加密方式', 'Encryption'],
  sender: ['发件地址', 'From address'],
  smtpPassword: ['密码或授权码', 'Password or app password'],
  templateId: ['模板 ID', 'Template id'],
  templateKey: ['{value}的字段名', 'Key for: {value}'],
  templateKeyHint: [
    '如 {example}；模板中没有则留空。',
    'Such as {example}. Leave it empty if there is none.',
  ],

  test: ['发送测试', 'Send a test'],
  testShort: ['测试', 'Test'],
  testsSaved: [
    '测试使用已保存的设置，修改后请先保存。',
    'A test uses the saved settings, so save your changes first.',
  ],
  testSent: ['测试消息已送达', 'The test was delivered'],
  testCustomerHint: [
    '选择一位通过服务号登录过的客户，测试消息会发到其微信。',
    'Choose a customer who has logged in through the Service Account. The test goes to their WeChat.',
  ],
  lastFailed: ['最近一次发送失败', 'The last attempt failed'],
  retryAll: ['全部重试', 'Retry all'],
  queued: ['已重新排队', 'Queued again'],
  failingChannels: ['通知发不出去', 'Notices are not getting through'],

  logEmpty: [
    '通过渠道发出的通知会在这里保留 30 天。',
    'What goes out through a channel is listed here for 30 days.',
  ],
  notice: ['通知', 'Notice'],
  event: ['事件', 'Event'],
  time: ['时间', 'Time'],
  attempts: ['已尝试 {count} 次', 'Attempts: {count}'],
  nextAttempt: ['下次：{time}', 'Next: {time}'],
});

export const connectionHints = defineText({
  wecom: [
    '在企业微信群里添加“消息推送”（群机器人），复制它的地址。',
    'Add a robot to a WeCom group, and copy its URL.',
  ],
  dingtalk: [
    '在钉钉群里添加“自定义”机器人，安全设置建议选“加签”。',
    'Add a custom robot to a DingTalk group. Signing is the best of its security settings.',
  ],
  feishu: [
    '在飞书群里添加“自定义机器人”，建议开启“签名校验”。',
    'Add a custom bot to a Feishu group, and turn on its signature check.',
  ],
  email: [
    '员工收到的站内通知，会同时发到其个人设置中的邮箱。测试邮件发给您本人。',
    'Each person’s notices also go to the address in their profile. A test goes to you.',
  ],
  wechat: [
    '发给通过服务号登录过的客户。模板 ID 和字段名见公众平台的“模板消息”。',
    'For customers who have logged in through the Service Account. Its template’s page gives the id and the keys.',
  ],
  webhook: [
    '向您的系统 POST JSON，按 Standard Webhooks 签名。',
    'POSTs JSON to your system, signed as Standard Webhooks.',
  ],
});
