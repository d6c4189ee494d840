import { byId, byPeriod, columnsOf, defineView, one, type Filter, type View } from '../../../common/listing';
import { userView } from '../../users';
import type { EntryDto } from './entry.dto';

/** Staff's view of one kind of entry. Its expressions name the table `e`. */
export function defineEntryView<Dto extends EntryDto>(
  table: string,
  fields: View<Omit<Dto, keyof EntryDto>>['fields'],
): View<Dto> {
  const shared: View<EntryDto>['fields'] = {
    ...columnsOf('e', ['id', 'after_sales_order', 'operator_id', 'revision', 'created_at']),
    as_order_order_number: '(SELECT order_number FROM orders WHERE id = e.after_sales_order)',
    operator: one(userView, 'u.id = e.operator_id'),
  };
  return defineView<Dto>({
    table,
    alias: 'e',
    // Deleted orders are few, so looking among them is cheaper than joining all the others.
    where: 'NOT EXISTS (SELECT FROM orders WHERE id = e.after_sales_order AND deleted_at IS NOT NULL)',
    fields: { ...shared, ...fields } as View<Dto>['fields'],
  });
}

export const ENTRY_FILTERS: Record<string, Filter> = {
  after_sales_order: byId('e.after_sales_order'),
  operator: byId('e.operator_id'),
  ...byPeriod('created', 'e.created_at'),
};
