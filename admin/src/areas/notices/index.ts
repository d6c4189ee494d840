import NotificationsActiveOutlined from '@mui/icons-material/NotificationsActiveOutlined';
import { lazy } from 'react';
import type { Area } from '../../lib/area';
import { labels } from './labels';

export const notices: Area = {
  resources: [
    {
      name: 'notice-channels',
      label: labels.channels,
      access: 'superuser',
      recordRepresentation: 'name',
      list: lazy(() => import('./channels/ChannelList')),
      create: lazy(() => import('./channels/ChannelCreate')),
      edit: lazy(() => import('./channels/ChannelEdit')),
    },
    {
      name: 'notice-deliveries',
      label: labels.deliveries,
      access: 'superuser',
      list: lazy(() => import('./channels/DeliveryList')),
    },
  ],
  pages: [{ path: '/notices', component: lazy(() => import('./inbox/InboxPage')) }],
  menu: [
    {
      group: 'system',
      label: labels.channels,
      to: '/notice-channels',
      icon: NotificationsActiveOutlined,
      access: 'superuser',
    },
  ],
  slots: {
    appBar: [{ component: lazy(() => import('./inbox/NoticeBell')) }],
    dashboardAlerts: [
      { access: 'superuser', component: lazy(() => import('./channels/FailingChannelsCard')) },
    ],
    profileSections: [
      { component: lazy(() => import('./security/TwoStepSection')) },
      { component: lazy(() => import('./security/SessionsSection')) },
    ],
    userActions: [{ access: 'superuser', component: lazy(() => import('./security/ClearTwoStepButton')) }],
  },
};
