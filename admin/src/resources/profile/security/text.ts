import { defineText } from '../../../i18n/text';

export const text = defineText({
  twoStep: ['两步验证', 'Two-step login'],
  twoStepHint: [
    '登录时除了密码，还要输入手机验证器中的验证码。',
    'A login then needs a code from an authenticator on your phone, as well as your password.',
  ],
  on: ['已开启', 'On'],
  off: ['未开启', 'Off'],
  codesLeft: ['还有 {count} 个恢复码', 'Recovery codes left: {count}'],
  turnOn: ['开启', 'Turn on'],
  turnOnTitle: ['开启两步验证', 'Turn on two-step login'],
  turnOnHint: [
    '用验证器应用或小程序扫描二维码，再输入它显示的验证码。您在其他设备上的登录会退出。',
    'Scan this with an authenticator app, and enter the code that it shows. Your other logins will end.',
  ],
  qrCode: ['验证器二维码', 'QR code for the authenticator'],
  typeSecret: ['无法扫码时，手动输入这个密钥：', 'If you cannot scan it, enter this key:'],
  code: ['6 位验证码', 'Six-digit code'],
  turnOff: ['关闭', 'Turn off'],
  turnOffTitle: ['关闭两步验证', 'Turn off two-step login'],
  turnedOff: ['两步验证已关闭', 'Two-step login is off'],
  renew: ['更换恢复码', 'New recovery codes'],
  renewHint: ['现有的恢复码将全部失效。', 'Your present ones will stop working.'],
  saveCodes: ['请保存这些恢复码，它们只显示这一次', 'Save these recovery codes. They are shown only now'],
  saveCodesHint: [
    '手机不在身边时，每个恢复码可代替验证码使用一次。',
    'Without your phone, each can stand in for a code once.',
  ],
  savedCodes: ['我已保存', 'I have saved them'],

  sessions: ['登录的设备', 'Where you are logged in'],
  sessionsHint: [
    '发现不认识的设备，请让它退出并修改密码。',
    'If you do not recognise one, log it out and change your password.',
  ],
  current: ['当前设备', 'This device'],
  unknownBrowser: ['未知的浏览器或程序', 'An unknown browser or program'],
  loggedIn: ['登录于 {time}', 'Logged in {time}'],
  lastUsed: ['最近使用 {time}', 'Last used {time}'],
  end: ['退出', 'Log out'],
  endOthers: ['退出其他设备', 'Log out everywhere else'],
  ended: ['已退出', 'Logged out'],
});
