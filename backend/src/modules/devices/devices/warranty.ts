import { FIELD_PROBLEMS, wording } from '@app/contract';
import { DateTime } from 'luxon';
import { invalid, problem } from '../../../common/errors';
import type { Device } from './device.entity';

export type Warranty = Pick<Device, 'delivered_on' | 'warranty_months' | 'warranty_ends_on'>;

const NO_WARRANTY: Warranty = { delivered_on: null, warranty_months: null, warranty_ends_on: null };

const DISAGREES = wording(
  '与交付日期和保修月数算出的 {day} 不符。',
  'Differs from {day}, which the delivery date and the months of warranty give.',
);

/** The day before the anniversary or, in a month too short to have the anniversary, that month's last day. */
export function lastDayOfWarranty(deliveredOn: string, months: number): string {
  const start = DateTime.fromISO(deliveredOn, { zone: 'utc' });
  const anniversary = start.plus({ months });
  return anniversary.minus({ days: anniversary.day === start.day ? 1 : 0 }).toFormat('yyyy-MM-dd');
}

/**
 * The warranty after a write. The end follows from the delivery date and the months, unless the write gives another
 * end, which then replaces the months. A value that is sent back unchanged counts as not given.
 */
export function warrantyAfter(given: Partial<Warranty>, before: Warranty = NO_WARRANTY): Warranty {
  const changed = (field: keyof Warranty): boolean =>
    given[field] !== undefined && given[field] !== before[field];
  const {
    delivered_on = before.delivered_on,
    warranty_months: months = before.warranty_months,
    warranty_ends_on: givenEnd = before.warranty_ends_on,
  } = given;
  const endOf = (start: string | null, span: number | null): string | null =>
    start && span ? lastDayOfWarranty(start, span) : null;
  const workedOut = endOf(delivered_on, months);

  let warranty: Warranty = { delivered_on, warranty_months: months, warranty_ends_on: givenEnd };
  if (!changed('warranty_ends_on') || (givenEnd === null && changed('warranty_months'))) {
    const wasWorkedOut = endOf(before.delivered_on, before.warranty_months) !== null;
    warranty = { ...warranty, warranty_ends_on: workedOut ?? (wasWorkedOut ? null : givenEnd) };
  } else if (workedOut && workedOut !== givenEnd) {
    if (changed('warranty_months'))
      throw invalid({ warranty_ends_on: problem(DISAGREES, { day: workedOut }) });
    warranty = { ...warranty, warranty_months: null };
  }

  if (delivered_on && warranty.warranty_ends_on && warranty.warranty_ends_on < delivered_on) {
    throw invalid({ warranty_ends_on: problem(FIELD_PROBLEMS.before, { other: delivered_on }) });
  }
  return warranty;
}
