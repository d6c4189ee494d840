import { defineText } from '../../i18n/text';

export const labels = defineText({
  channels: ['通知渠道', 'Notice channels'],
  deliveries: ['发送记录', 'Delivery log'],
});
