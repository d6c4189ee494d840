import { defineText } from '../../i18n/text';

export const text = defineText({
  account: ['我的账号', 'My account'],
  name: ['姓名', 'Name'],
  editAccount: ['编辑资料', 'Edit details'],
  changePassword: ['修改密码', 'Change password'],
  passwordHint: [
    '修改后，您在其他设备上的登录和所有 API 令牌都会失效。',
    'Your other sessions and all of your API tokens will end.',
  ],

  passwordChanged: ['密码已修改', 'Your password is changed'],
  preferences: ['通知偏好', 'Notices'],
  preferencesHint: ['发生以下情况时通知我', 'Tell me when'],
  tokens: ['API 令牌', 'API tokens'],
  tokensHint: [
    '供其他系统以您的权限调用接口。',
    'They let another system call the API with your permissions.',
  ],
  apiDocs: ['接口文档', 'API reference'],
  noTokens: ['还没有令牌', 'No tokens yet'],
  createToken: ['新建令牌', 'New token'],
  tokenName: ['用途', 'What it is for'],
  expiry: ['到期时间', 'Expires'],
  expiryHint: ['留空则长期有效', 'Leave it empty for no expiry'],
  expires: ['{time} 到期', 'Expires {time}'],
  neverExpires: ['长期有效', 'No expiry'],
  lastUsed: ['最近使用 {time}', 'Last used {time}'],
  neverUsed: ['从未使用', 'Never used'],
  shownOnce: [
    '请现在复制并妥善保存，令牌不会再次显示。',
    'Copy it now and keep it safe: it will not be shown again.',
  ],
  revoke: ['吊销', 'Revoke'],
  revokeTitle: ['吊销“{name}”？', 'Revoke “{name}”?'],
  revokeConsequence: ['使用此令牌的系统将立即无法访问。', 'Whatever uses this token loses access at once.'],
});
