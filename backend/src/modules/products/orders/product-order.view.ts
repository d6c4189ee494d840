import { byId, byPeriod, columnsOf, defineList, defineView } from '../../../common/listing';
import { matching, matchingAny, matchingRecord } from '../../../common/search';
import { nameOfCustomer } from '../../customers';
import type { ProductOrderDto } from './product-order.dto';

const ofCustomer = (value: string): string =>
  `(SELECT ${value} FROM customers c WHERE c.id = po.customer_id)`;
const ofSoftware = (value: string): string =>
  `(SELECT ${value} FROM product_software sw WHERE sw.id = po.software_id)`;

export const productOrderView = defineView<ProductOrderDto>({
  table: 'product_orders',
  alias: 'po',
  fields: {
    ...columnsOf('po', ['id', 'quantity', 'reference', 'remark', 'revision', 'created_at']),
    customer: 'po.customer_id',
    customer_name: ofCustomer(nameOfCustomer),
    customer_phone: ofCustomer('c.phone_number'),
    software: 'po.software_id',
    software_name: ofSoftware('sw.name'),
    software_version: ofSoftware('sw.version'),
  },
});

export const productOrderList = defineList(productOrderView, {
  search: matchingAny(
    productOrderView,
    matching('po.search_text'),
    matchingRecord('po.customer_id', 'customers'),
    matchingRecord('po.software_id', 'product_software'),
  ),
  sort: ['customer', 'customer_name', 'software', 'software_name', 'quantity', 'reference'],
  filters: {
    customer: byId('po.customer_id'),
    software: byId('po.software_id'),
    ...byPeriod('created', 'po.created_at'),
  },
});
