import { defineText } from '../../../i18n/text';

export const text = defineText({
  search: ['姓名、公司、电话、留言', 'Name, company, phone or message'],
  empty: ['访客在网站上提交的咨询会出现在这里。', 'Enquiries sent from the website arrive here.'],
  deleteConsequence: [
    '留言和访客的个人信息将被彻底删除。',
    'The message and the sender’s details are deleted for good.',
  ],
  latest: ['最新联系请求', 'Latest contact requests'],
  sender: ['发件人', 'Sender'],
  salutation: ['称呼', 'Title'],
  message: ['留言', 'Message'],
  noMessage: ['访客没有留言，只希望我们与其联系。', 'The sender left no message, and asks to be contacted.'],
  product: ['咨询产品', 'Asked about'],
  reach: ['联系方式', 'Contact by'],
  desired: ['希望通过', 'Prefers'],
  received: ['收到时间', 'Received'],
  consent: ['隐私声明', 'Privacy notice'],
  consented: ['已同意', 'Accepted'],
  notAsked: ['未记录', 'Not recorded'],
  toOrder: ['转为售后工单', 'Turn into an order'],
  toCustomer: ['添加为客户', 'Add as a customer'],
  knownCustomer: ['已有客户', 'Customer'],
  askedAbout: ['咨询产品：{name}', 'Asked about: {name}'],
});
