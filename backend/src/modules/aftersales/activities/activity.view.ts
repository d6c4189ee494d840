import { ACTIVITY_TYPE } from '@app/contract';
import { byEnum, columnsOf, defineList, labelOf, translated } from '../../../common/listing';
import { matchingRecord } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { ActivityDto } from './activity.dto';

export const activityView = defineEntryView<ActivityDto>('order_activities', {
  ...columnsOf('e', ['type', 'object_id', 'changes', 'recorded_by_id', 'is_system']),
  as_order_company_name: '(SELECT company_name FROM orders WHERE id = e.after_sales_order)',
  type_display: labelOf(ACTIVITY_TYPE, 'e.type'),
  subject: translated('e.subject'),
  description: translated('e.description'),
});

export const activityList = defineList(activityView, {
  // Finds the activities of the orders that match. Their own text is mostly the system's, and alike.
  search: matchingRecord('e.after_sales_order', 'orders'),
  filters: { ...ENTRY_FILTERS, type: byEnum('e.type', ACTIVITY_TYPE) },
});
