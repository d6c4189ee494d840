import NotificationsActiveOutlined from '@mui/icons-material/NotificationsActiveOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
import type { Area } from '../../lib/area';
import { labels } from './labels';

export const notices: Area = {
  resources: [
    {
      name: 'notice-channels',
      label: labels.channels,
      access: 'superuser',
      recordRepresentation: 'name',
      list: screenOnDemand(() => import('./channels/ChannelList')),
      create: screenOnDemand(() => import('./channels/ChannelCreate')),
      edit: screenOnDemand(() => import('./channels/ChannelEdit')),
    },
    {
      name: 'notice-deliveries',
      label: labels.deliveries,
      access: 'superuser',
      list: screenOnDemand(() => import('./channels/DeliveryList')),
    },
  ],
  pages: [{ path: '/notices', component: screenOnDemand(() => import('./inbox/InboxPage')) }],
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
    appBar: [{ component: onDemand(() => import('./inbox/NoticeBell')) }],
    dashboardAlerts: [
      { access: 'superuser', component: onDemand(() => import('./channels/FailingChannelsCard')) },
    ],
  },
};
