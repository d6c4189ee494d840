import { wording } from '@app/contract';
import { DateTime } from 'luxon';
import { DAY } from '../../../common/clock';
import { invalid } from '../../../common/errors';

const IN_FUTURE = wording('不能是将来的时间。', 'May not be in the future.');

/** A record that is dated ahead would head every list for years, and is always a slip. */
export function assertPast(field: string, time: Date | null | undefined, now: Date): void {
  if (time && time.getTime() > now.getTime() + DAY) throw invalid({ [field]: IN_FUTURE });
}

export function dayOf(time: Date | undefined, zone: string): string | undefined {
  return time && (DateTime.fromJSDate(time, { zone }).toISODate() ?? undefined);
}
