import { defineText } from '../../../i18n/text';

export const listText = defineText({
  search: ['工单号、客户、电话或问题', 'Number, name, phone, fault'],
  empty: [
    '接到来电时新建工单；客户在线报修的工单也会出现在这里。',
    'Open one when a customer calls. Faults reported online arrive here too.',
  ],
  queues: ['工单队列', 'Queues'],
  subject: ['客户与问题', 'Customer and problem'],
  from: ['创建日期从', 'Opened from'],
  to: ['创建日期至', 'Opened to'],
  deleted: ['已删除的工单', 'Deleted orders'],
  noneDeleted: ['删除的工单会保留在这里，可随时恢复。', 'A deleted order stays here, and can be restored.'],
  restore: ['恢复', 'Restore'],
  restored: ['工单已恢复', 'The order is restored'],
  noneForCustomer: ['这位客户还没有工单', 'This customer has no orders'],
  viewAll: ['查看全部 {count} 个', 'View all {count}'],
  assignTo: ['指派给', 'Assign to'],
  assignHint: [
    '加入所选工单的负责人。待处理的工单会同时变为处理中。',
    'Adds them to each chosen order. Pending orders move to processing.',
  ],
  bulkDone: ['已更新 {count} 个工单', 'Orders updated: {count}'],
  bulkPartly: [
    '已更新 {count} 个，以下工单未更新，仍保持选中：',
    'Updated: {count}. These were not, and are still ticked:',
  ],
  otherFilter: ['其他条件', 'Another condition'],
});

/** By the name of the API's filter. */
export const filterText = defineText({
  is_closed: ['已结束', 'Closed'],
  has_customer: ['已关联客户', 'Linked to a customer'],
  responded: ['已响应', 'Responded to'],
  resolved: ['已计时完成', 'Completed and timed'],
  on_time: ['按时完成', 'Completed on time'],
  rated: ['已评价', 'Rated'],
  is_overdue: ['已超时', 'Overdue'],
  needs_reply: ['待回复', 'To answer'],
  customer: ['指定客户', 'One customer'],
  device: ['指定设备', 'One machine'],
  product: ['指定型号', 'One model'],
});
