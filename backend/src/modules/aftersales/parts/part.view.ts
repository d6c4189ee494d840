import { columnsOf, defineList } from '../../../common/listing';
import { matching } from '../../../common/search';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { PartDto } from './part.dto';

export const partView = defineEntryView<PartDto>(
  'order_parts',
  columnsOf('e', ['name', 'old_serial', 'new_serial']),
);

export const partList = defineList(partView, {
  search: matching('e.search_text'),
  filters: ENTRY_FILTERS,
});
