import { defineText } from '../../../i18n/text';

export const text = defineText({
  notices: ['通知', 'Notices'],
  bell: ['通知，{unread} 条未读', 'Notices, {unread} unread'],
  unread: ['未读', 'Unread'],
  markAllRead: ['全部标为已读', 'Mark all as read'],
  preferences: ['通知设置', 'Preferences'],
  empty: ['没有通知', 'No notices'],
  emptyHint: [
    '新工单、指派和客户留言会显示在这里。',
    'New orders, assignments and customers’ messages appear here.',
  ],
  allRead: ['没有未读通知', 'Nothing is unread'],
});
