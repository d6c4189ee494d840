import History from '@mui/icons-material/History';
import { screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ activities: ['工单动态', 'Activity'] });
const name = 'aftersales-order-activities';

export const activities: Area = {
  resources: [
    {
      name,
      label: text.activities,
      access: 'aftersales.activity',
      list: screenOnDemand(() => import('./ActivityList')),
    },
  ],
  menu: [
    {
      group: 'service',
      label: text.activities,
      to: `/${name}`,
      icon: History,
      access: 'aftersales.view_activity',
    },
  ],
};
