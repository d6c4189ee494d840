import type { Permission } from '@app/contract';
import { defineView, type List, type View } from '../../../common/listing';
import { orderList } from '../../aftersales';
import { customerList, nameOfCustomer } from '../../customers';
import { deviceList } from '../../devices';
import { productList } from '../../products';
import type { SearchHitDto } from './search.dto';

function factsOf(...texts: string[]): string {
  return `array_remove(array_remove(ARRAY[${texts.join(', ')}]::text[], NULL), '')`;
}

/** A list's own search and scope, showing no more than a hit needs. */
function hitsOf<Dto>(
  list: List<Dto>,
  fields: Partial<View<SearchHitDto>['fields']> & { title: string; facts: string },
): List<SearchHitDto> {
  const { table, alias, where } = list.view;
  const shown = { id: `${alias}.id`, status: 'NULL', is_active: `${alias}.is_active`, ...fields };
  return { ...list, view: defineView<SearchHitDto>({ table, alias, where, fields: shown }) };
}

/** In the order in which they are shown: a dispatcher looks for the caller first. */
export const SEARCHED_LISTS: { resource: string; permission: Permission; list: List<SearchHitDto> }[] = [
  {
    resource: 'customers',
    permission: 'customers.view_customer',
    list: hitsOf(customerList, {
      title: nameOfCustomer,
      facts: factsOf(
        `nullif(c.full_name, ${nameOfCustomer})`,
        `nullif(c.phone_number, ${nameOfCustomer})`,
        'c.address',
      ),
    }),
  },
  {
    resource: 'aftersales-orders',
    permission: 'aftersales.view_order',
    list: hitsOf(orderList, {
      title: `o.order_number || ' ' || coalesce(nullif(o.company_name, ''), o.contact_name)`,
      facts: factsOf('o.contact_name', 'o.phone_number', 'left(o.details, 80)'),
      status: 'o.status',
      is_active: 'true',
    }),
  },
  {
    resource: 'devices',
    permission: 'devices.view_device',
    list: hitsOf(deviceList, {
      title: 'd.serial_number',
      facts: factsOf(
        `(SELECT ${nameOfCustomer} FROM customers c WHERE c.id = d.customer_id)`,
        'd.name',
        '(SELECT name FROM product_software WHERE id = d.software_id)',
      ),
    }),
  },
  {
    resource: 'product-displays',
    permission: 'products.view_display',
    list: hitsOf(productList, {
      title: 'p.name',
      facts: factsOf('p.name_en', `array_to_string(p.tags, ' ')`),
    }),
  },
];
