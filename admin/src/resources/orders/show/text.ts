import { defineText } from '../../../i18n/text';

export const showText = defineText({
  reopen: ['重新打开', 'Reopen'],
  statusChanged: ['状态已变更', 'The status is changed'],
  saidUrgent: ['客户标记为紧急', 'The customer called it urgent'],
  takeIt: ['我来处理', 'Take it'],
  firstResponse: ['首次响应', 'First response'],
  resolution: ['解决时限', 'Resolve by'],
  by: ['{time} 前', 'By {time}'],
  late: ['超时', 'Late'],
  waiting: ['等待客户回复', 'Waiting on the customer'],
  waitingHint: ['计时暂停，客户下次留言时自动恢复', 'Stops the clock until their next message'],
  account: ['客户与设备', 'Customer and machine'],
  notLinked: [
    '尚未关联客户。关联后，客户可在客户中心查看此工单。',
    'Not linked to a customer. Once it is, they see this order in the portal.',
  ],
  samePhone: ['关联到同号客户：{name}', 'Link to {name}, who has this phone'],
  link: ['关联客户', 'Link a customer'],
  linked: ['已关联客户', 'The customer is linked'],
  pickDevice: ['选择设备', 'Pick the machine'],
  model: ['型号', 'Model'],
  warranty: ['报修时', 'When opened'],
  warrantyEnd: ['保修至', 'Warranty to'],
  parts: ['更换的配件', 'Parts replaced'],
  rating: ['客户评价', 'Customer’s rating'],
  stars: ['{score} 星，满分 5 星', '{score} stars of 5'],
});
