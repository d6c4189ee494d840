import { PRODUCT_ORDER_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity, SearchColumn } from '../../../common/records';

/** Seats of one software that a customer has bought. */
@Entity('product_orders')
@Described<ProductOrder>({
  resource: 'product-orders',
  search: (order) => ({ text: [order.reference, order.remark] }),
})
export class ProductOrder extends RevisionedEntity {
  @Column('integer')
  customer_id: number;

  @Column('integer')
  software_id: number;

  @Column('integer')
  quantity: number = 1;

  @Column('varchar', { length: PRODUCT_ORDER_LIMITS.reference.max })
  reference: string = '';

  @Column('varchar', { length: PRODUCT_ORDER_LIMITS.remark.max })
  remark: string = '';

  @SearchColumn()
  search_text: string;
}
