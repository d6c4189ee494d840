import { AUDIT_ACTION, AUDIT_RESOURCE } from '@app/contract';
import { byEnum, byId, byPeriod, columnsOf, defineList, defineView } from '../../../common/listing';
import { literal, sql } from '../../../common/records';
import { matchingAny, matchingRecord, type Search } from '../../../common/search';
import { nameOfCustomer } from '../../customers';
import { nameOfUser } from '../../users';
import type { AuditEntryDto } from './audit.dto';

type Source = [table: string, name: string];

const CUSTOMER: Source = ['customers c', nameOfCustomer];
const DEVICE: Source = ['devices', 'serial_number'];
const ORDER: Source = ['orders', 'order_number'];
const PRODUCT: Source = ['product_displays', 'name'];
const SOFTWARE: Source = ['product_software', `name || ' ' || version`];
const USER: Source = ['users u', nameOfUser];
const pictureOf = (table: string): Source => [
  table,
  '(SELECT name FROM product_displays p WHERE p.id = product_id)',
];

/** The tables of what hangs on an order, by resource. */
const ORDER_ENTRIES = Object.entries({
  'aftersales-order-activities': 'order_activities',
  'aftersales-order-logistics': 'order_logistics',
  'aftersales-order-reports': 'order_reports',
  'aftersales-order-service-logs': 'order_service_logs',
  'aftersales-order-parts': 'order_parts',
  'aftersales-order-messages': 'order_messages',
  'aftersales-order-attachments': 'order_attachments',
});

const RECORDS: Record<string, Source> = {
  'aftersales-orders': ORDER,
  ...Object.fromEntries(
    ORDER_ENTRIES.map(([resource, table]): [string, Source] => [
      resource,
      [table, '(SELECT order_number FROM orders o WHERE o.id = after_sales_order)'],
    ]),
  ),
  'saved-replies': ['saved_replies', 'title'],
  customers: CUSTOMER,
  devices: DEVICE,
  'product-orders': [
    'product_orders',
    `(SELECT ${nameOfCustomer} FROM customers c WHERE c.id = customer_id)`,
  ],
  'product-software': SOFTWARE,
  'product-displays': PRODUCT,
  'product-thumbnails': pictureOf('product_thumbnails'),
  'product-previews': pictureOf('product_previews'),
  'product-files': ['product_files', 'name'],
  'contact-requests': ['contact_requests', 'name'],
  'site-pages': ['site_pages', 'title'],
  'notice-channels': ['notice_channels', 'name'],
  users: USER,
  roles: ['roles', `coalesce(nullif(title, ''), name)`],
  'api-tokens': ['sessions', 'name'],
};

/** The fields whose values are ids, or lists of them. */
const REFERENCES: Record<string, Source> = {
  after_sales_order: ORDER,
  customer_id: CUSTOMER,
  device_id: DEVICE,
  operator_id: USER,
  product_id: PRODUCT,
  products: PRODUCT,
  recorded_by_id: USER,
  served_by_ids: USER,
  software_id: SOFTWARE,
};

function ofRecord(sources: [string, Source][]): string {
  const cases = sources.map(
    ([resource, [table, value]]) =>
      `WHEN '${resource}' THEN (SELECT ${value} FROM ${table} WHERE id = a.record_id)`,
  );
  return `CASE a.resource ${cases.join(' ')} END`;
}

const IDS = `ARRAY(SELECT jsonb_path_query(change.value::jsonb, 'lax $.*[*] ? (@.type() == "number")')::integer)`;
const NAMES = `(
  SELECT json_object_agg(change.key, CASE change.key ${Object.entries(REFERENCES)
    .map(
      ([field, [table, name]]) =>
        `WHEN '${field}' THEN (SELECT json_object_agg(id, ${name}) FROM ${table} WHERE id = ANY(${IDS}))`,
    )
    .join(' ')} END)
  FROM json_each(a.changes) change WHERE change.key = ANY('{${Object.keys(REFERENCES).join()}}'))`;

/** `summary` holds `AuditFacts` here, which `readableChanges` puts into words. */
const auditView = defineView<AuditEntryDto>({
  table: 'audit_log',
  alias: 'a',
  fields: {
    ...columnsOf('a', [
      'id',
      'created_at',
      'user_id',
      'username',
      'ip',
      'action',
      'resource',
      'record_id',
      'changes',
    ]),
    user_name: `coalesce((SELECT ${nameOfUser} FROM users u WHERE u.id = a.user_id), a.username)`,
    record_name: ofRecord(Object.entries(RECORDS)),
    order_id: ofRecord(ORDER_ENTRIES.map(([resource, table]) => [resource, [table, 'after_sales_order']])),
    summary: `json_build_object('resource', a.resource, 'changes', a.changes, 'names', ${NAMES})`,
  },
});

const ofOrder: Search = (query) => ({
  indexed: sql`a.resource = 'aftersales-orders' AND a.record_id = (SELECT id FROM orders WHERE order_number = ${query.trim()})`,
});

function ofMatching(resource: 'customers' | 'devices'): Search {
  return (query) => ({
    indexed: sql`a.resource = ${literal(resource)} AND ${matchingRecord('a.record_id', resource)(query).indexed}`,
  });
}

const inOtherActs: Search = (query) => ({
  indexed: sql`a.action NOT IN ('create', 'update')
    AND strpos(lower(concat_ws(' ', a.username, a.ip, a.changes)), lower(${query.trim()})) > 0`,
});

export const auditList = defineList(auditView, {
  // Creations and changes, which are nearly all of the log, are found through their record: a text index of their own
  // would slow each write for a rare search. The rest are read, since a deleted record is no longer there to be found.
  search: matchingAny(auditView, ofOrder, ofMatching('customers'), ofMatching('devices'), inOtherActs),
  filters: {
    user: byId('a.user_id', 'Who did it.'),
    action: byEnum('a.action', AUDIT_ACTION),
    resource: byEnum('a.resource', AUDIT_RESOURCE),
    record_id: byId('a.record_id', 'With `resource`, one record’s history.'),
    ...byPeriod('created', 'a.created_at'),
  },
});
