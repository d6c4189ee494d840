import { DEVICE_LIMITS, DEVICE_STATE, HARDWARE_PART, ONLINE_MINUTES, type Locale } from '@app/contract';
import {
  byFlag,
  byId,
  byPeriod,
  byText,
  columnsOf,
  defineFilter,
  defineList,
  defineView,
  toSql,
  translated,
} from '../../../common/listing';
import { rules } from '../../../common/fields';
import { NOW, raw, sql, type Sql } from '../../../common/records';
import { matching, matchingAny, matchingRecord } from '../../../common/search';
import { nameOfCustomer } from '../../customers';
import type { DeviceDto } from './device.dto';

/** These expressions name the `devices` table `d`. */
export const ONLINE = sql`coalesce(d.is_active AND d.last_seen_at >= ${NOW} - interval '${raw(String(ONLINE_MINUTES))} minutes', false)`;
export const IN_WARRANTY = sql`d.warranty_ends_on >= ${NOW}::date`;
export const LICENSED = '(d.is_active AND d.activated_at IS NOT NULL)';

export const nameOfModel = (locale: Locale): Sql =>
  sql`(SELECT ${toSql(translated('p.name'), locale)} FROM product_displays p WHERE p.id = d.product_id)`;

const STATE = sql`CASE WHEN NOT d.is_active THEN 'inactive' WHEN d.activated_at IS NULL THEN 'not_activated'
  WHEN ${ONLINE} THEN 'online' ELSE 'offline' END`;

/** It has no activation codes. */
export const deviceView = defineView<DeviceDto>({
  table: 'devices',
  alias: 'd',
  fields: {
    ...columnsOf('d', ['id', 'serial_number', 'name']),
    customer: 'd.customer_id',
    customer_name: `(SELECT ${nameOfCustomer} FROM customers c WHERE c.id = d.customer_id)`,
    customer_phone: '(SELECT phone_number FROM customers WHERE id = d.customer_id)',
    software: 'd.software_id',
    software_name: '(SELECT name FROM product_software WHERE id = d.software_id)',
    product: 'd.product_id',
    product_name: nameOfModel,
    ...columnsOf('d', ['delivered_on', 'warranty_months', 'warranty_ends_on']),
    in_warranty: IN_WARRANTY,
    activation_code: 'NULL::text',
    ...columnsOf('d', ['activated_at', 'license_expires_on', ...HARDWARE_PART.values, 'ip', 'last_seen_at']),
    online: ONLINE,
    state: STATE,
    ...columnsOf('d', ['is_active', 'revision', 'created_at']),
  },
});

/** `activation_code` is still encrypted here. */
export const deviceWithCodeView = defineView<DeviceDto>({
  ...deviceView,
  fields: { ...deviceView.fields, activation_code: 'd.activation_code' },
});

export const deviceList = defineList(deviceView, {
  search: matchingAny(deviceView, matching('d.search_text'), matchingRecord('d.customer_id', 'customers')),
  sort: ['serial_number', 'name', 'delivered_on', 'warranty_ends_on', 'online', 'is_active', 'state'],
  sortBy: { last_seen_at: `coalesce(d.last_seen_at, '-infinity')` },
  filters: {
    customer: byId('d.customer_id'),
    software: byId('d.software_id'),
    product: byId('d.product_id'),
    serial_number: byText('d.serial_number', DEVICE_LIMITS.serial_number),
    online: byFlag(ONLINE, `Heard from within ${ONLINE_MINUTES} minutes.`),
    is_active: byFlag('d.is_active', 'Active machines.'),
    state: defineFilter<string>(
      'One value.',
      rules.choice(DEVICE_STATE),
      (state) => sql`${STATE} = ${state}`,
    ),
    in_warranty: defineFilter<boolean>(
      'In or out of warranty today. A machine with no end of warranty is neither.',
      rules.boolean(),
      (wanted) => sql`(${IN_WARRANTY}) = ${wanted}`,
    ),
    ...byPeriod('warranty_ends', 'd.warranty_ends_on'),
    ...byPeriod('delivered', 'd.delivered_on'),
    ...byPeriod('created', 'd.created_at'),
  },
});
