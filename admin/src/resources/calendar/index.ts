import CalendarMonthOutlined from '@mui/icons-material/CalendarMonthOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ calendar: ['工作日历与时限', 'Calendar and targets'] });
const access = 'calendar.change_calendar';

export const calendar: Area = {
  pages: [{ path: '/calendar', access, component: screenOnDemand(() => import('./CalendarPage')) }],
  menu: [{ group: 'system', label: text.calendar, to: '/calendar', icon: CalendarMonthOutlined, access }],
  slots: { dashboardAlerts: [{ access, component: onDemand(() => import('./MissingYears')) }] },
};
