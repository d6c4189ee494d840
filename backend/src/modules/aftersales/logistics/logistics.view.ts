import { LOGISTICS_COMPANY, LOGISTICS_TYPE } from '@app/contract';
import { byEnum, columnsOf, defineList, labelOf } from '../../../common/listing';
import { matching } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { LogisticsDto } from './logistics.dto';

export const logisticsView = defineEntryView<LogisticsDto>('order_logistics', {
  ...columnsOf('e', ['type', 'company', 'tracking_number', 'remark', 'sent_at', 'received_at']),
  type_display: labelOf(LOGISTICS_TYPE, 'e.type'),
  company_display: labelOf(LOGISTICS_COMPANY, 'e.company'),
});

export const logisticsList = defineList(logisticsView, {
  search: matching('e.search_text'),
  filters: {
    ...ENTRY_FILTERS,
    type: byEnum('e.type', LOGISTICS_TYPE),
    company: byEnum('e.company', LOGISTICS_COMPANY),
  },
});
