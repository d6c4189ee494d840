import { defineText } from '../../../i18n/text';

export const text = defineText({
  label: ['报修标签', 'Service label'],
  hint: ['贴在设备上，扫码即可报修，无需登录。', 'On the machine, it opens a fault report with no login.'],
  labels: ['设备标签', 'Device labels'],
  print: ['打印标签', 'Print labels'],
  revoke: ['作废', 'Revoke'],
  revokeTitle: ['作废这张标签？', 'Revoke this label?'],
  revokeConsequence: [
    '已打印的标签立即失效。设备会得到一张新标签，请重新打印并更换。',
    'Printed copies stop working at once. The machine gets a new label: print it and replace the old one.',
  ],
  revoked: ['已作废，请打印新标签', 'Revoked. Print the new label'],
  paper: ['纸张', 'Paper'],
  sheet: ['A4，每页 21 张（63.5 × 38.1 毫米）', 'A4, 21 a sheet (63.5 × 38.1 mm)'],
  roll: ['标签打印机（60 × 40 毫米）', 'Label printer (60 × 40 mm)'],
  skip: ['跳过已用的', 'Skip used ones'],
  none: ['没有符合条件的设备', 'No machine matches'],
  tooMany: [
    '一次最多打印 {max} 张，这里只有前 {max} 张。请按客户或型号筛选后分批打印。',
    'At most {max} print at once, and these are the first {max}. Filter by customer or model to print the rest.',
  ],
  qrCode: ['{serial} 的报修二维码', 'QR code of {serial}'],
});
