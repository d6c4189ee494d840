import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity } from '../../common/records';
import type { CalendarDayDto, TargetsDto, WorkPeriodDto } from './calendar.dto';

/** There is one row. */
@Entity('work_calendar')
@Described({ resource: 'calendar' })
export class WorkCalendar extends RevisionedEntity {
  @Column('jsonb')
  hours: WorkPeriodDto[];

  @Column('integer', { array: true })
  weekdays: number[];

  @Column('jsonb')
  days: CalendarDayDto[];

  @Column('jsonb')
  targets: TargetsDto;
}
