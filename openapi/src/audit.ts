import { defineEnum } from './define-enum';
import { wording } from './locales';

export const AUDIT_ACTION = defineEnum('AuditAction', {
  create: wording('新建', 'Created'),
  update: wording('修改', 'Changed'),
  delete: wording('删除', 'Deleted'),
  import: wording('导入', 'Imported'),
  export: wording('导出', 'Exported'),
  login: wording('登录', 'Logged in'),
  logout: wording('退出登录', 'Logged out'),
  reset_password: wording('重置密码', 'Reset the password'),
  two_step_on: wording('开启两步验证', 'Turned two-step login on'),
  two_step_off: wording('关闭两步验证', 'Turned two-step login off'),
  unlock_code: wording('解锁授权码', 'Unlocked the auth code'),
  revoke_label: wording('作废标签', 'Revoked the label'),
  view_secret: wording('查看密钥', 'Viewed the secret'),
  reorder: wording('调整顺序', 'Reordered'),
  test: wording('发送测试消息', 'Sent a test'),
  retry: wording('重新发送', 'Sent again'),
});

/** By path in the API. */
export const AUDIT_RESOURCE = defineEnum('AuditResource', {
  'aftersales-orders': wording('售后工单', 'Service order'),
  'aftersales-order-activities': wording('工单动态', 'Order activity'),
  'aftersales-order-logistics': wording('物流记录', 'Logistics'),
  'aftersales-order-reports': wording('维修报告', 'Report'),
  'aftersales-order-service-logs': wording('服务记录', 'Service log'),
  'aftersales-order-parts': wording('更换配件', 'Replaced part'),
  'aftersales-order-messages': wording('工单留言', 'Order message'),
  'aftersales-order-attachments': wording('工单附件', 'Order attachment'),
  'saved-replies': wording('常用回复', 'Saved reply'),
  calendar: wording('工作日历', 'Calendar'),
  customers: wording('客户', 'Customer'),
  devices: wording('设备', 'Device'),
  'product-orders': wording('产品订单', 'Product order'),
  'product-software': wording('软件', 'Software'),
  'product-displays': wording('产品', 'Product'),
  'product-thumbnails': wording('产品封面', 'Product thumbnail'),
  'product-previews': wording('产品图片', 'Product picture'),
  'product-files': wording('产品文件', 'Product file'),
  'contact-requests': wording('联系请求', 'Contact request'),
  'notice-channels': wording('通知渠道', 'Notice channel'),
  users: wording('员工账号', 'Staff account'),
  roles: wording('角色', 'Role'),
  'api-tokens': wording('API 令牌', 'API token'),
  'audit-log': wording('操作日志', 'Audit log'),
});
