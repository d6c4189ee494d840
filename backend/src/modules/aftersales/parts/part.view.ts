import { columnsOf, defineList } from '../../../common/listing';
import { matching } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { PartDto } from './part.dto';

/** Names the `order_parts` table `e`. */
export const IS_SIGNED = `EXISTS (
  SELECT FROM order_reports r WHERE r.after_sales_order = e.after_sales_order AND r.last_part_id >= e.id)`;

export const partView = defineEntryView<PartDto>('order_parts', {
  ...columnsOf('e', ['name', 'old_serial', 'new_serial']),
  is_signed: IS_SIGNED,
});

export const partList = defineList(partView, {
  search: matching('e.search_text'),
  filters: ENTRY_FILTERS,
});
