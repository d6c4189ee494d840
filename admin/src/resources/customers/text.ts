import { defineText } from '../../i18n/text';

export const text = defineText({
  create: ['新建客户', 'New customer'],
  search: ['公司、联系人、拼音或电话', 'Company, contact or phone'],
  empty: ['新建一位客户，或从表格导入。', 'Add a customer, or import them from a spreadsheet.'],
  details: ['客户资料', 'Details'],
  access: ['客户中心与设备注册', 'Portal and registration'],
  active: ['启用（可登录客户中心、注册设备）', 'Active (can log in and register machines)'],
  code: ['授权码', 'Auth code'],
  codeOnCreate: ['6 位数字。留空则自动生成。', '6 digits. Leave it empty to have one made.'],
  codeOnEdit: [
    '修改电话或授权码后，客户需重新登录，微信也会解绑。',
    'A new phone or code logs the customer out and unbinds WeChat.',
  ],
  codeSet: ['已设置', 'Set'],
  codeUnset: ['未设置', 'Not set'],
  wechat: ['微信', 'WeChat'],
  bound: ['已绑定', 'Bound'],
  unbound: ['未绑定', 'Not bound'],
  copyInvitation: ['复制邀请', 'Copy invitation'],
  invitation: [
    '您好！欢迎使用我们的客户中心，可在线报修、查看进度和下载软件。\n网址：{url}\n手机号：{phone}\n授权码：{code}\n授权码也用于注册设备，请妥善保管。',
    'Welcome to our customer portal, where you can report a fault, follow its progress and download software.\nAddress: {url}\nPhone: {phone}\nAuth code: {code}\nThe code also registers your machines, so keep it safe.',
  ],
  noPublicUrl: [
    '尚未设置 PUBLIC_URL，邀请中将使用当前网址，客户可能无法打开。',
    'PUBLIC_URL is not set, so the invitation uses this page’s address, which the customer may not be able to reach.',
  ],
  newCode: ['更换授权码', 'New code'],
  newCodeTitle: ['更换授权码？', 'Make a new auth code?'],
  newCodeConsequence: [
    '原授权码立即失效，客户需重新登录，微信也会解绑。已激活的设备不受影响。',
    'The old code stops working at once, the customer is logged out and WeChat is unbound. Activated machines keep working.',
  ],
  newCodeDone: ['已更换授权码', 'The code has been replaced'],
  locked: ['授权码输错次数过多，已被锁定。', 'The code is locked after too many wrong guesses.'],
  guessed: ['授权码已连续输错 {count} 次。', 'Wrong guesses at the code in a row: {count}.'],
  unlock: ['解除锁定', 'Lift the lock'],
  unlocked: ['已解除锁定', 'The lock is lifted'],
  deleteConsequence: [
    '删除后无法恢复。已有工单、设备或订单的客户不能删除，可改为停用。',
    'This cannot be undone. A customer with orders or devices cannot be deleted: deactivate them instead.',
  ],
});
