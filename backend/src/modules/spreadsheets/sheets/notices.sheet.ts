import { CHANNEL_KIND, DELIVERY_STATUS, NOTICE_EVENT, wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { channelList, deliveryList } from '../../notifications';
import { created_at } from './shared-columns';

const kind = { label: wording('类型', 'Kind'), kind: kinds.choice(CHANNEL_KIND) };
const problem = { label: wording('失败原因', 'Problem') };

/** It has no connection settings: a robot's URL is itself a secret. */
export const channelSheet = defineSheet({
  resource: 'notice-channels',
  title: wording('通知渠道', 'Notice channels'),
  access: 'superuser',
  list: channelList,
  columns: {
    name: { label: wording('名称', 'Name') },
    kind,
    is_active: { label: wording('启用', 'Active'), kind: kinds.flag },
    events: { label: wording('事件', 'Events'), kind: kinds.names },
    problem,
    created_at,
  },
});

export const deliverySheet = defineSheet({
  resource: 'notice-deliveries',
  title: wording('发送记录', 'Delivery log'),
  access: 'superuser',
  list: deliveryList,
  columns: {
    channel_name: { label: wording('渠道', 'Channel') },
    channel_kind: kind,
    event: { label: wording('事件', 'Event'), kind: kinds.choice(NOTICE_EVENT) },
    title: { label: wording('标题', 'Title') },
    recipient: { label: wording('收件人', 'Recipient') },
    status: { label: wording('状态', 'Status'), kind: kinds.choice(DELIVERY_STATUS) },
    attempts: { label: wording('尝试次数', 'Attempts'), kind: kinds.amount },
    attempted_at: { label: wording('最近尝试', 'Last attempt'), kind: kinds.moment },
    problem,
    created_at,
  },
});
