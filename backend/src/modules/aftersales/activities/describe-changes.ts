import { clip, wording, type Enumeration, type Locale, type Wording } from '@app/contract';
import { DateTime } from 'luxon';
import type { Changes } from '../../../common/records';

export type FieldLabels = Record<string, { label: Wording; enumeration?: Enumeration }>;

/** The whole values are in the activity's `changes`. */
const MAX_SHOWN = 200;

const EMPTY = wording('（空）', '(empty)');
const YES = wording('是', 'yes');
const NO = wording('否', 'no');

function show(value: unknown, enumeration: Enumeration | undefined, locale: Locale, zone: string): string {
  if (enumeration?.has(value)) return enumeration.label(value, locale);
  if (value instanceof Date) return DateTime.fromJSDate(value, { zone }).toFormat('yyyy-MM-dd HH:mm');
  if (typeof value === 'boolean') return (value ? YES : NO)[locale];
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (text === '') return EMPTY[locale];
  const shown = clip(text, MAX_SHOWN);
  return shown === text ? text : `${shown}…`;
}

/** One line for each changed field that has a label, such as "Priority: Medium → High". */
export function describeChanges(changes: Changes, fields: FieldLabels, zone: string): Wording {
  const linesIn = (locale: Locale, colon: string): string =>
    Object.entries(fields)
      .flatMap(([field, { label, enumeration }]) => {
        const change = changes[field];
        return change
          ? [
              label[locale] +
                colon +
                [change.old, change.new].map((value) => show(value, enumeration, locale, zone)).join(' → '),
            ]
          : [];
      })
      .join('\n');
  return wording(linesIn('zh-hans', '：'), linesIn('en', ': '));
}
