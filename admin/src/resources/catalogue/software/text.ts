import { defineText } from '../../../i18n/text';

export const text = defineText({
  create: ['新建软件', 'New software'],
  search: ['名称、版本', 'Name or version'],
  empty: [
    '先定义软件，才能录入产品订单、激活设备。',
    'Define a software before recording its orders and activating machines.',
  ],
  deleteConsequence: [
    '软件及其密钥将被删除。已有订单、文件或设备的软件不能删除，请改为停用。',
    'The software and its secret are deleted. One with orders, files or machines can only be deactivated.',
  ],
  encryption: ['激活码算法', 'Activation scheme'],
  encryptionHint: [
    '须与软件内置的算法一致；已发出的激活码不受影响',
    'Must match the software’s own. Codes already issued stay valid',
  ],
  activeHint: ['停用后不再出现在设备注册页', 'Inactive software is not offered for registration'],
  secret: ['密钥', 'Secret'],
  secretHint: [
    '软件用它校验激活码。得到密钥的人可以自行生成激活码，每次查看都会记入审计日志。',
    'The software checks activation codes with it. Whoever has it can make codes, so each viewing is audited.',
  ],
  softwareId: ['软件编号', 'Software id'],
  reveal: ['显示密钥', 'Show the secret'],
});
