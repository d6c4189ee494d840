import { CALENDAR_LIMITS, TIME_OF_DAY_FORMAT, type Priority } from '@app/contract';
import { PickType } from '@nestjs/swagger';
import {
  BooleanField,
  DateField,
  Editable,
  ListField,
  NestedField,
  NumberField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
} from '../../common/fields';

const TIME = { min: 5, max: 5 };

export class WorkPeriodDto {
  @StringField(TIME, { format: TIME_OF_DAY_FORMAT, example: '09:00' })
  start: string;

  @StringField(TIME, { format: TIME_OF_DAY_FORMAT, example: '12:00' })
  end: string;
}

export class CalendarDayDto {
  @DateField()
  date: string;

  @BooleanField({ description: 'False for a holiday, true for a make-up workday.' })
  is_workday: boolean;

  @StringField(CALENDAR_LIMITS.day_name, { optional: true, example: '国庆节' })
  name?: string;
}

class TargetDto {
  @NumberField(CALENDAR_LIMITS.target_hours, {
    description: 'Working hours until the first response.',
    example: 4,
  })
  response_hours: number;

  @NumberField(CALENDAR_LIMITS.target_hours, {
    description: 'Working hours until the order is resolved.',
    example: 24,
  })
  resolution_hours: number;
}

export class TargetsDto implements Record<Priority, TargetDto> {
  @NestedField(TargetDto)
  high: TargetDto;

  @NestedField(TargetDto)
  medium: TargetDto;

  @NestedField(TargetDto)
  low: TargetDto;
}

export class CalendarDto extends RevisionedDto {
  @NestedField(WorkPeriodDto, {
    maxItems: CALENDAR_LIMITS.periods,
    description: 'The working periods of a day, in order.',
  })
  hours: WorkPeriodDto[];

  @ListField(rules.integer({ min: 1, max: 7 }), 7, {
    description: 'The usual workdays. Monday is 1.',
    example: [1, 2, 3, 4, 5],
  })
  weekdays: number[];

  @NestedField(CalendarDayDto, {
    maxItems: CALENDAR_LIMITS.days,
    description: 'Your own holidays and workdays. They win over the official ones.',
  })
  days: CalendarDayDto[];

  @NestedField(TargetsDto)
  targets: TargetsDto;

  @Shown([CalendarDayDto], {
    description: 'Mainland China’s announced holidays and make-up workdays, from last year on.',
  })
  official_days: CalendarDayDto[];

  @Shown(['integer'], {
    description: 'This year, and from December the next, when no holidays are known for it.',
  })
  missing_years: number[];
}

export class UpdateCalendarDto extends Editable(
  PickType(CalendarDto, ['hours', 'weekdays', 'days', 'targets']),
) {}
