import { PROBLEM_CATEGORY, RESOLUTION_STATUS } from '@app/contract';
import { byEnum, columnsOf, defineList, labelOf } from '../../../common/listing';
import { matching } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { ReportDto } from './report.dto';

export const reportView = defineEntryView<ReportDto>('order_reports', {
  ...columnsOf('e', [
    'problem_category',
    'resolution_status',
    'internal_report',
    'customer_summary',
    'signer',
  ]),
  problem_category_display: labelOf(PROBLEM_CATEGORY, 'e.problem_category'),
  resolution_status_display: labelOf(RESOLUTION_STATUS, 'e.resolution_status'),
  is_signed: 'e.signature IS NOT NULL',
});

export const reportList = defineList(reportView, {
  search: matching('e.search_text'),
  filters: {
    ...ENTRY_FILTERS,
    problem_category: byEnum('e.problem_category', PROBLEM_CATEGORY),
    resolution_status: byEnum('e.resolution_status', RESOLUTION_STATUS),
  },
});
