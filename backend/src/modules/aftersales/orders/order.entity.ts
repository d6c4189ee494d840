import {
  ORDER_LIMITS,
  RATING_LIMITS,
  type OrderCategory,
  type OrderSource,
  type OrderStatus,
  type Priority,
} from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, RevisionedEntity, SearchColumn } from '../../../common/records';

const Moment = (): PropertyDecorator => InstantColumn({ nullable: true });

/** Kept by `order-clock.ts`. */
export const CLOCK_COLUMNS = [
  'paused_at',
  'paused_seconds',
  'due_at',
  'response_due_at',
  'resolution_due_at',
  'responded_at',
  'response_seconds',
  'resolution_seconds',
  'on_time',
] as const;

@Entity('orders')
@Described<Order>({
  resource: 'aftersales-orders',
  unaudited: [...CLOCK_COLUMNS, 'status_updated_at', 'unanswered_at'],
  // Customers search this too, so nothing internal belongs here. The database adds the order number.
  search: (order) => ({
    names: [order.company_name],
    people: [order.contact_name],
    phones: [order.phone_number],
    text: [order.reference, order.details],
  }),
})
export class Order extends RevisionedEntity {
  /** Given by the database. */
  @Column('text', { default: '' })
  order_number: string;

  /** The order's number in another system. */
  @Column('varchar', { length: ORDER_LIMITS.reference.max })
  reference: string = '';

  @Column('text')
  source: OrderSource = 'staff';

  @Column('varchar', { length: ORDER_LIMITS.company_name.max })
  company_name: string = '';

  @Column('varchar', { length: ORDER_LIMITS.address.max })
  address: string = '';

  @Column('varchar', { length: ORDER_LIMITS.contact_name.max })
  contact_name: string;

  @Column('varchar', { length: ORDER_LIMITS.phone_number.max })
  phone_number: string;

  @Column('text')
  details: string;

  @Column('text')
  internal_notes: string = '';

  @Column('integer', { nullable: true })
  customer_id: number | null = null;

  @Column('integer', { nullable: true })
  device_id: number | null = null;

  /** In ascending order. */
  @Column('integer', { array: true })
  served_by_ids: number[] = [];

  /** On the day that the order was opened. Null without a device or a warranty date. */
  @Column('boolean', { nullable: true })
  in_warranty: boolean | null = null;

  @Column('text')
  status: OrderStatus = 'pending';

  @Moment()
  status_updated_at: Date | null = null;

  @Column('text')
  priority: Priority = 'medium';

  /** What the customer said. Stored apart, so that staff's priority never shows through it. */
  @Column('boolean')
  is_urgent: boolean = false;

  @Column('text')
  category: OrderCategory = 'other';

  @Moment()
  visit_at: Date | null = null;

  @Column('boolean')
  waiting_on_customer: boolean = false;

  /** When the customer last wrote, until staff answer or close the order. */
  @Moment()
  unanswered_at: Date | null = null;

  /** Since when the clock has stood still, because the order is waiting or closed. */
  @Moment()
  paused_at: Date | null = null;

  /** The working time of all earlier pauses. */
  @Column('integer')
  paused_seconds: number = 0;

  /** The next deadline of an open order. */
  @Moment()
  due_at: Date | null = null;

  @Moment()
  response_due_at: Date | null = null;

  @Moment()
  resolution_due_at: Date | null = null;

  @Moment()
  responded_at: Date | null = null;

  @Column('integer', { nullable: true })
  response_seconds: number | null = null;

  /** With `on_time`, set only while the order is completed. */
  @Column('integer', { nullable: true })
  resolution_seconds: number | null = null;

  @Column('boolean', { nullable: true })
  on_time: boolean | null = null;

  @Column('integer', { nullable: true })
  rating: number | null = null;

  @Column('varchar', { length: RATING_LIMITS.comment.max })
  rating_comment: string = '';

  @Moment()
  deleted_at: Date | null = null;

  @SearchColumn()
  search_text: string;
}
