import { defineText } from '../../i18n/text';

/** The order's own fields and actions, which several screens name. */
export const text = defineText({
  orders: ['售后工单', 'Service orders'],
  create: ['新建工单', 'New order'],
  number: ['工单号', 'Number'],
  problem: ['故障情况', 'Fault'],
  findCustomer: [
    '按公司、联系人、拼音或电话查找；选中后自动填入联系方式',
    'Find by company, contact or phone; the contact details fill themselves in',
  ],
  alreadyOpen: ['这位客户已有未结工单：', 'This customer already has open orders:'],
  details: ['问题描述', 'Problem'],
  internalNotes: ['内部备注', 'Internal notes'],
  priority: ['优先级', 'Priority'],
  category: ['类别', 'Category'],
  device: ['设备', 'Machine'],
  assignees: ['负责人', 'Assignees'],
  visit: ['上门时间', 'Visit'],
  due: ['时限', 'Due'],
  reference: ['外部编号', 'Reference'],
  handling: ['处理安排', 'Handling'],
  assign: ['指派', 'Assign'],
  changeStatus: ['变更状态', 'Change status'],
  finish: ['完工登记', 'Finish job'],
  serviceReport: ['服务报告', 'Service report'],
  newCustomer: ['新建客户', 'New customer'],
  seenByCustomer: ['客户可见', 'The customer sees this'],
  download: ['下载', 'Download'],
  internal: ['仅内部可见', 'Internal only'],
  deleteConsequence: [
    '工单及其全部记录将从列表和统计中移除。超级管理员可以恢复。',
    'The order and all of its records leave every list and figure. A superuser can restore it.',
  ],
});
