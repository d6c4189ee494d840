import { ACTIVITY_LIMITS, type ActivityType } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, type Changes } from '../../../common/records';
import { OrderEntry } from '../entries/entry.entity';

@Entity('order_activities')
@Described<Activity>({ resource: 'aftersales-order-activities', unaudited: ['subject_en', 'description_en'] })
export class Activity extends OrderEntry {
  @Column('text')
  type: ActivityType = 'other';

  @Column('varchar', { length: ACTIVITY_LIMITS.subject.max })
  subject: string = '';

  /** The system writes both languages. What people type has one. */
  @Column('varchar', { length: ACTIVITY_LIMITS.subject.max })
  subject_en: string = '';

  @Column('text')
  description: string = '';

  @Column('text')
  description_en: string = '';

  @Column('integer', { nullable: true })
  object_id: number | null = null;

  @Column('jsonb', { nullable: true })
  changes: Changes | null = null;

  /** The caller, where `operator_id` may name someone else. */
  @Column('integer', { nullable: true })
  recorded_by_id: number | null = null;

  @Column('boolean')
  is_system: boolean = false;
}
