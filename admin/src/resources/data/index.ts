import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ audit: ['操作日志', 'Audit log'] });

export const data: Area = {
  resources: [
    {
      name: 'audit-log',
      label: text.audit,
      access: 'superuser',
      list: screenOnDemand(() => import('./audit/AuditList')),
    },
  ],
  menu: [
    { group: 'system', label: text.audit, to: '/audit-log', icon: HistoryOutlined, access: 'superuser' },
  ],
  slots: {
    appBar: [{ component: onDemand(() => import('./search/SearchButton')) }],
    listActions: [{ component: onDemand(() => import('./sheets/SheetActions')) }],
  },
};
