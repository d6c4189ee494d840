import type { Wording } from '@app/contract';
import { DateTime } from 'luxon';
import { plain, textOf, type Cell } from './cell';
import { CELL_PROBLEMS } from './problems';

type Day = [year: number, month: number, day: number];

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const TIME =
  /(?:[t\s]|(?<=[日号]))\s*(上午|下午)?\s*(\d{1,2})[:时点](?:(\d{1,2})(?:[:分](?:(\d{1,2})(\.\d+)?秒?)?)?)?\s*(am|pm)?\s*(z|utc|[+-]\d\d:?\d\d)?$/;
const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})\s*[日号]?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const NAMED_MONTH =
  /^(?:(?<before>\d{1,2})[ -])?(?<month>[a-z]{3,9})\.?[ -](?:(?<after>\d{1,2}),? )?(?<year>\d{4})$/;

function readDay(text: string): Day | Wording {
  const ordered = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (ordered) return ordered.slice(1).map(Number) as Day;

  const [first, second, year] = YEAR_LAST.exec(text)?.slice(1).map(Number) ?? [];
  if (first && second && year) {
    if (first !== second && first <= 12 && second <= 12) return CELL_PROBLEMS.ambiguousDate;
    return [year, Math.min(first, second), Math.max(first, second)];
  }
  const named = NAMED_MONTH.exec(text)?.groups;
  if (named && Boolean(named.before) !== Boolean(named.after)) {
    const month = MONTHS.findIndex((name) => name.startsWith(named.month ?? '')) + 1;
    return [Number(named.year), month, Number(named.before ?? named.after)];
  }
  if (/^\d{1,2}[-/.]\d{1,2}[-/.]\d\d$/.test(text)) return CELL_PROBLEMS.ambiguousDate;
  // Which day a serial number stands for depends on the workbook's date system, which a number does not carry.
  return /^\d{5}(\.\d+)?$/.test(text) ? CELL_PROBLEMS.dateSerial : CELL_PROBLEMS.notDate;
}

function hourOf(written: number, half: string | undefined): number {
  if (!half || written > 12) return written;
  return (written % 12) + (half === 'pm' || half === '下午' ? 12 : 0);
}

/** A date with or without a time, in the zone that it names, or else in `zone`. Nothing is guessed. */
export function readMoment(cell: Cell, zone: string): DateTime | Wording {
  const text = plain(textOf(cell)).toLowerCase();
  if (text.length > 60) return CELL_PROBLEMS.notDate;
  const time = TIME.exec(text);
  const date = readDay(text.slice(0, time?.index).trim());
  if (!Array.isArray(date)) return date;

  const [, before, hour = 0, minute = 0, second = 0, fraction = 0, after, offset] = time ?? [];
  const moment = DateTime.fromObject(
    {
      year: date[0],
      month: date[1],
      day: date[2],
      hour: hourOf(Number(hour), before ?? after),
      minute: Number(minute),
      second: Number(second),
      millisecond: Math.min(999, Math.round(Number(fraction) * 1000)),
    },
    { zone: offset ? offset.replace(/^[a-z]*/, 'utc').replace(/(\d\d):?(\d\d)/, '$1:$2') : zone },
  );
  return moment.isValid ? moment : CELL_PROBLEMS.notDate;
}

/** Whether a cell could be this stored time, written to the second, or saved again by Excel without its seconds. */
export function isSameMoment(stored: Date, given: Date, zone: string): boolean {
  const later = stored.getTime() - given.getTime();
  if (later >= 0 && later < 1000) return true;
  // Compared on the wall clock, where an hour occurs twice when daylight saving ends.
  const [full = '', written = ''] = [stored, given].map((time) =>
    DateTime.fromJSDate(time, { zone }).toFormat('yyyy-MM-dd HH:mm:ss'),
  );
  return full.startsWith(written.replace(/( 00:00)?:00$/, ''));
}
