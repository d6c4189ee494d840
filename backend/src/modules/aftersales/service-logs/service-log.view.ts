import { SERVICE_LOG_TYPE } from '@app/contract';
import { byEnum, columnsOf, defineList, labelOf } from '../../../common/listing';
import { matching } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { ServiceLogDto } from './service-log.dto';

export const serviceLogView = defineEntryView<ServiceLogDto>('order_service_logs', {
  ...columnsOf('e', ['type', 'content', 'service_at', 'service_end_at', 'remark']),
  type_display: labelOf(SERVICE_LOG_TYPE, 'e.type'),
});

export const serviceLogList = defineList(serviceLogView, {
  search: matching('e.search_text'),
  sort: ['service_at'],
  filters: { ...ENTRY_FILTERS, type: byEnum('e.type', SERVICE_LOG_TYPE) },
});
