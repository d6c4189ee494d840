import { wording } from '@app/contract';
import { invalid, problem } from '../../common/errors';
import type { UpdateCalendarDto } from './calendar.dto';

const PROBLEMS = {
  hours: wording(
    '各时段须按先后排列、互不重叠，且每天至少工作 1 小时。',
    'The periods must be in order, must not overlap, and must add up to an hour or more.',
  ),
  weekdays: wording('每周至少要有一个工作日。', 'There must be at least one workday a week.'),
  days: wording('{date} 出现了不止一次。', '{date} is given more than once.'),
};

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** What no single field's rule can see. With some working time in every week, a due time is always reached. */
export function assertWorkable({ hours, weekdays, days }: UpdateCalendarDto): void {
  if (hours) {
    const ordered = hours.every(
      ({ start, end }, index) => start < end && start >= (hours[index - 1]?.end ?? ''),
    );
    const minutes = hours.reduce((sum, { start, end }) => sum + minutesOf(end) - minutesOf(start), 0);
    if (!ordered || minutes < 60) throw invalid({ hours: PROBLEMS.hours });
  }
  if (weekdays?.length === 0) throw invalid({ weekdays: PROBLEMS.weekdays });
  const date = days
    ?.map((day) => day.date)
    .sort()
    .find((each, index, dates) => each === dates[index - 1]);
  if (date) throw invalid({ days: problem(PROBLEMS.days, { date }) });
}
