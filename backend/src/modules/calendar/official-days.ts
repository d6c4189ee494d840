// The package's functions answer for the day before under some server time zones, so its data is read directly.
import announced from 'chinese-days/dist/chinese-days.json';
import type { CalendarDayDto } from './calendar.dto';

/** Each value reads "English name,Chinese name,statutory days". */
function daysOf(dates: Record<string, string>, is_workday: boolean): CalendarDayDto[] {
  return Object.entries(dates).map(([date, names]) => ({ date, is_workday, name: names.split(',')[1] }));
}

/** The State Council announces each year's days the November before. They cannot be computed. */
export const OFFICIAL_DAYS: CalendarDayDto[] = [
  ...daysOf(announced.holidays, false),
  ...daysOf(announced.workdays, true),
].sort((a, b) => a.date.localeCompare(b.date));
