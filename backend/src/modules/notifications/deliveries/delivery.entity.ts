import type { DeliveryStatus, NoticeEvent, Permission, Wording } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { InstantColumn, RecordEntity } from '../../../common/records';
import type { Words } from '../notice';

/** One notice on its way through one channel, to one recipient. */
@Entity('notice_deliveries')
export class Delivery extends RecordEntity {
  /** The same on every attempt, so that the receiver can drop a repeat. */
  @Column('uuid')
  message_id: string;

  @Column('integer')
  channel_id: number;

  /** A user for email, or a WeChat identity. Their address is read when it is sent. */
  @Column('integer', { nullable: true })
  recipient_id: number | null = null;

  @Column('text')
  event: NoticeEvent;

  /** Null for a test, which only a superuser gets. */
  @Column('text', { nullable: true })
  permission: Permission | null = null;

  @Column('text')
  link: string;

  @Column('json')
  words: Words;

  /** A webhook's data, or a `CustomerMessage`. */
  @Column('json', { nullable: true })
  content: object | null = null;

  @Column('text')
  status: DeliveryStatus = 'pending';

  @Column('integer')
  turn: number = 0;

  @Column('integer')
  attempts: number = 0;

  @InstantColumn({ nullable: true })
  attempted_at: Date | null = null;

  @InstantColumn({ nullable: true })
  next_attempt_at: Date | null = null;

  @Column('jsonb', { nullable: true })
  problem: Wording | null = null;
}
