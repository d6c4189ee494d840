import { defineText } from '../i18n/text';

export const text = defineText({
  service: ['售后服务', 'Service'],
  customers: ['客户与设备', 'Customers'],
  website: ['产品与网站', 'Catalogue and site'],
  system: ['系统', 'System'],
  menu: ['主菜单', 'Main menu'],
  account: ['账号菜单', 'Account menu'],
  skip: ['跳到正文', 'Skip to content'],
  offline: [
    '网络已断开。已填写的内容不会丢失，恢复后请再提交。',
    'You are offline. What you typed is kept; send it when the signal is back.',
  ],
  logIn: ['登录', 'Log in'],
  tagline: ['售后、设备与网站管理', 'Service, devices and website'],
  code: ['两步验证码或恢复码', 'Two-step or recovery code'],
  codeHint: [
    '请输入验证器应用中的 6 位数字，或一个恢复码。',
    'Enter the 6 digits from your authenticator app, or a recovery code.',
  ],
  expired: ['登录已过期', 'Your login has expired'],
  expiredHint: [
    '再次输入密码即可继续，已填写的内容不会丢失。',
    'Enter your password to carry on. Nothing that you typed is lost.',
  ],
  notFound: ['页面不存在', 'Page not found'],
  notFoundHint: ['网址有误，或链接已失效。', 'The address is wrong, or the link is out of date.'],
  denied: ['没有权限', 'No access'],
  deniedHint: [
    '您的角色不能查看此页面。如有需要，请联系管理员。',
    'Your role cannot open this page. Ask an administrator if you need it.',
  ],
  crashed: ['页面出错了', 'Something went wrong'],
  reload: ['重新加载', 'Reload'],
});
