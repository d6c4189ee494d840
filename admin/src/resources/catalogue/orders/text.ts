import { defineText } from '../../../i18n/text';

export const text = defineText({
  order: ['产品订单', 'Product order'],
  orders: ['产品订单', 'Product orders'],
  create: ['新建产品订单', 'New product order'],
  search: ['客户、软件、合同号', 'Customer, software or reference'],
  empty: [
    '录入客户购买的软件和数量，他们的设备才能激活。',
    'Record the software and seats that a customer bought, so that their machines can be activated.',
  ],
  none: ['还没有购买记录', 'Nothing bought yet'],
  deleteConsequence: [
    '客户的席位随之减少；已激活的设备不受影响。',
    'The customer loses these seats. Machines already activated stay so.',
  ],
  quantity: ['数量', 'Seats'],
  quantityHint: ['每台激活的设备占用一个席位', 'Each activated machine uses one'],
  seats: ['{n} 个席位', 'Seats: {n}'],
  reference: ['合同号', 'Reference'],
});
