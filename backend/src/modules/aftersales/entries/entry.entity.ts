import { Column } from 'typeorm';
import { RevisionedEntity } from '../../../common/records';

/** Something that hangs on an order: a parcel, a report, a message. */
export abstract class OrderEntry extends RevisionedEntity {
  @Column('integer')
  after_sales_order: number;

  /** Who did the work. Null for what a customer did. */
  @Column('integer', { nullable: true })
  operator_id: number | null = null;
}
