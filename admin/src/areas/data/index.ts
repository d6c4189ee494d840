import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import { lazy } from 'react';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ audit: ['操作日志', 'Audit log'] });

export const data: Area = {
  resources: [
    {
      name: 'audit-log',
      label: text.audit,
      access: 'superuser',
      list: lazy(() => import('./audit/AuditList')),
    },
  ],
  menu: [
    { group: 'system', label: text.audit, to: '/audit-log', icon: HistoryOutlined, access: 'superuser' },
  ],
  slots: {
    appBar: [{ component: lazy(() => import('./search/SearchButton')) }],
    listActions: [{ component: lazy(() => import('./sheets/SheetActions')) }],
  },
};
