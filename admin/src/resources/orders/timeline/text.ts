import { defineText } from '../../../i18n/text';

export const timelineText = defineText({
  timeline: ['处理记录', 'Timeline'],
  empty: ['还没有记录', 'Nothing has happened yet'],
  audience: ['发给谁', 'Who it is for'],
  note: ['内部留言', 'Internal note'],
  reply: ['回复客户', 'Reply to customer'],
  notePlaceholder: ['只有同事能看到……', 'Only colleagues will see this…'],
  replyPlaceholder: ['客户会看到这条消息……', 'The customer will see this…'],
  body: ['留言内容', 'Message'],
  addNote: ['保存内部留言', 'Add internal note'],
  send: ['发送给客户', 'Send to customer'],
  savedReplies: ['常用回复', 'Saved replies'],
  attach: ['附件', 'Attach'],
  uploading: ['正在上传', 'Uploading'],
  tooLarge: ['“{name}”超过了 {limit} 的上限。', '“{name}” is over the limit of {limit}.'],
  share: ['发送给客户', 'Send to customer'],
  unshare: ['改为内部', 'Make internal'],
  sentToCustomer: ['已发送给客户', 'Sent to the customer'],
  wrote: ['留言', 'Message'],
  attached: ['附件', 'Attachment'],
  track: ['查询物流', 'Track'],
  phoneDigits: [
    '查询时需输入手机号后四位：{digits}',
    'Tracking asks for the last four digits of the phone: {digits}',
  ],
  signed: ['{name} 已签字', 'Signed by {name}'],
});
