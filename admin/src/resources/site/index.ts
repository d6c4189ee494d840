import ArticleOutlined from '@mui/icons-material/ArticleOutlined';
import LanguageOutlined from '@mui/icons-material/LanguageOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ pages: ['页面内容', 'Page content'], settings: ['网站设置', 'Site settings'] });
const access = 'site.change_content';

export const site: Area = {
  pages: [
    { path: '/site-pages/:name?', access, component: screenOnDemand(() => import('./PagesPage')) },
    { path: '/site-settings', access, component: screenOnDemand(() => import('./SettingsPage')) },
  ],
  menu: [
    { group: 'website', label: text.pages, to: '/site-pages', icon: ArticleOutlined, access },
    { group: 'website', label: text.settings, to: '/site-settings', icon: LanguageOutlined, access },
  ],
  slots: { dashboardAlerts: [{ access, component: onDemand(() => import('./TasksCard')) }] },
};
