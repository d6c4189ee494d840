import { CUSTOMER_LIMITS } from '@app/contract';
import { rules } from '../../../common/fields';
import { byFlag, byPeriod, columnsOf, defineFilter, defineList, defineView } from '../../../common/listing';
import { sql } from '../../../common/records';
import { matching } from '../../../common/search';
import { phoneKey } from '../codes/phone-key';
import type { CustomerDto, NestedCustomerDto } from './customer.dto';

/** Names the `customers` table `c`. */
export const nameOfCustomer = `coalesce(nullif(c.company_name, ''), nullif(c.full_name, ''), c.phone_number)`;

export const nestedCustomerView = defineView<NestedCustomerDto>({
  table: 'customers',
  alias: 'c',
  fields: columnsOf('c', [
    'id',
    'full_name',
    'company_name',
    'phone_number',
    'address',
    'remark',
    'is_active',
    'revision',
    'created_at',
  ]),
});

/** `auth_code` is still encrypted here. The service opens it or drops it. */
export const customerView = defineView<CustomerDto>({
  table: 'customers',
  alias: 'c',
  fields: {
    ...nestedCustomerView.fields,
    auth_code: 'c.auth_code',
    has_auth_code: 'c.auth_code IS NOT NULL',
    has_wechat: 'EXISTS (SELECT FROM wechat_identities WHERE customer_id = c.id)',
  },
});

export const customerList = defineList(customerView, {
  search: matching('c.search_text'),
  sort: ['full_name', 'company_name', 'phone_number', 'is_active'],
  filters: {
    is_active: byFlag('c.is_active', 'Active customers.'),
    phone_number: defineFilter<string>(
      'A whole number, in any spelling.',
      rules.text(CUSTOMER_LIMITS.phone_number),
      (phone) => sql`c.phone_key = ${phoneKey(phone)}`,
    ),
    ...byPeriod('created', 'c.created_at'),
  },
});
