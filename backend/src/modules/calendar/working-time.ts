import { DateTime } from 'luxon';
import { DAY } from '../../common/clock';
import type { CalendarDayDto, WorkPeriodDto } from './calendar.dto';

interface Week {
  hours: WorkPeriodDto[];
  weekdays: number[];
  /** Exceptions to the weekdays. For one date, the last entry wins. */
  days: CalendarDayDto[];
}

type Window = [start: number, end: number];

/** Counts time only while the business is open. */
export class WorkingTime {
  private readonly exceptions: Map<string, boolean>;
  /** Time zone arithmetic is slow, so each day's is done once. */
  private readonly windowsByDay = new Map<number, Window[]>();

  constructor(
    private readonly week: Week,
    private readonly zone: string,
  ) {
    this.exceptions = new Map(week.days.map(({ date, is_workday }) => [date, is_workday]));
  }

  /** When that much working time has passed. A span that ends with a working period ends there, not at the next. */
  add(from: Date, seconds: number): Date {
    let left = seconds * 1000;
    for (const [start, end] of this.windowsFrom(from)) {
      if (left <= end - start) return new Date(start + left);
      left -= end - start;
    }
    throw new Error('Working windows never end');
  }

  secondsBetween(from: Date, to: Date): number {
    let total = 0;
    for (const [start, end] of this.windowsFrom(from)) {
      if (start >= to.getTime()) break;
      total += Math.min(end, to.getTime()) - start;
    }
    return Math.round(total / 1000);
  }

  private *windowsFrom(from: Date): Generator<Window> {
    const time = from.getTime();
    // In any zone, the local date is at most one day before the date in UTC.
    for (let day = Math.floor(time / DAY) - 1; ; day++) {
      for (const [start, end] of this.windowsOn(day)) if (end > time) yield [Math.max(start, time), end];
    }
  }

  /** `day` counts dates from 1970-01-01. */
  private windowsOn(day: number): Window[] {
    let windows = this.windowsByDay.get(day);
    if (!windows) {
      const midnight = new Date(day * DAY);
      const date = midnight.toISOString().slice(0, 10);
      const open = this.exceptions.get(date) ?? this.week.weekdays.includes(midnight.getUTCDay() || 7);
      const at = (time: string): number =>
        DateTime.fromISO(`${date}T${time}`, { zone: this.zone }).toMillis();
      windows = open
        ? this.week.hours
            .map(({ start, end }): Window => [at(start), at(end)])
            .filter(([start, end]) => start < end)
        : [];
      this.windowsByDay.set(day, windows);
    }
    return windows;
  }
}
