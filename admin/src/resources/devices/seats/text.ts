import { defineText } from '../../../i18n/text';

export const text = defineText({
  seats: ['授权席位', 'Licence seats'],
  none: ['还没有购买席位，设备无法注册', 'No seats are bought yet, so no machine can register'],
  add: ['增加席位', 'Add seats'],
  count: ['已用 {used} / 已购 {bought}', '{used} used of {bought} bought'],
  overused: ['超用 {count} 个', '{count} over'],
  refused: ['因席位不足未能注册：', 'Refused for want of a seat:'],
  mayRetry: ['已有空余席位，可请客户重新注册：', 'A seat is free now, so these can register again:'],
  shortages: ['席位不足：', 'Short of seats:'],
  waiting: ['{count} 台待注册', '{count} waiting'],
  more: ['还有 {count} 项', '{count} more'],
});
