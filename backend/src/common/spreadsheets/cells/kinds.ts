import { clip, DEFAULT_LOCALE, LOCALES, wording, type Enumeration, type Wording } from '@app/contract';
import { DateTime } from 'luxon';
import { problem } from '../../errors';
import { foldLabel, markedText, needsApostrophe, plain, textOf, tidy, Unreadable, type Cell } from './cell';
import { isSameMoment, readMoment } from './dates';
import { CELL_PROBLEMS } from './problems';

/** How a workbook stores a column. */
export type Layout = 'text' | 'number' | 'day' | 'moment';

/** One kind of column: how a value is written to a cell, and read back. `zone` is the business time zone. */
export interface Kind {
  layout: Layout;
  /** What may be written, for the template's notes. */
  hint?: Wording;
  /** Gets a value as a view gives it, and never null. */
  write: (value: never, zone: string) => string | number;
  /** Gives the value as a form would send it, an `Unreadable`, or nothing for a cell that stands for empty. */
  read: (cell: Cell, zone: string) => unknown;
  /** Whether a checked value from a file is just the stored one, written out. By default they must be equal. */
  same?: (stored: never, given: never, zone: string) => boolean;
}

const FAILED_FORMULA = /^#(N\/A|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC)!|NAME\?|#{3,})$/;
const PLACEHOLDER = /^([-—/\\]*|无|暂无|n\/a|nan|null)$/i;
const SCIENTIFIC = /^[+-]?(\d([.,]\d+)?e\+\d+|\d\.\d+e-?\d+)$/i;
/** A decimal point, thousands marks, or zeros where Excel ran out of its 15 digits. */
const FORMATTED_NUMBER = /^(\d{4,}[.,]0+|\d{1,3}(,\d{3})+|[1-9]\d{14}0{4,})$/;

function unreadable(text: Wording, cell: Cell, choices: Wording | string = ''): Unreadable {
  return new Unreadable(problem(text, { value: clip(textOf(cell).trim(), 40), choices }));
}

/** What is wrong with a cell whatever its column. */
function faultIn(cell: Cell): Unreadable | undefined {
  if (typeof cell !== 'string') return undefined;
  if (cell.includes('\ufffd')) return unreadable(CELL_PROBLEMS.garbled, cell);
  return FAILED_FORMULA.test(cell.trim()) ? unreadable(CELL_PROBLEMS.failedFormula, cell) : undefined;
}

/** For every kind but prose: `read` gets plain text that is no placeholder. */
function reading(read: (text: string, cell: Cell, zone: string) => unknown): Kind['read'] {
  return (cell, zone) => {
    const text = plain(markedText(cell) ?? textOf(cell));
    return faultIn(cell) ?? (PLACEHOLDER.test(text) ? undefined : read(text, cell, zone));
  };
}

/** A workbook cannot hold control characters, so an export lacks them. */
export const comparable = (value: string): string => tidy(value.replace(/[^\P{Cc}\t\r\n]|\p{NChar}/gu, ''));
const isSameText = (stored: string, given: string): boolean => comparable(stored) === comparable(given);

function damageIn(cell: Cell, text: string): Unreadable | undefined {
  const isDamaged = typeof cell === 'number' ? Math.abs(cell) >= 1e15 : SCIENTIFIC.test(text);
  return isDamaged ? unreadable(CELL_PROBLEMS.damaged, cell) : undefined;
}

/** The digits of a number in exponent form that still has all of them, as 1.3800138000E+10 does. */
function inFull(text: string): string | undefined {
  const [, first = '', rest = '', exponent] = /^([1-9])(?:\.(\d{1,14}))?e\+?(\d{1,2})$/i.exec(text) ?? [];
  return rest.length === Number(exponent) ? first + rest : undefined;
}

/** Names and prose. */
export const text: Kind = {
  layout: 'text',
  write: String,
  same: isSameText,
  read(cell) {
    const marked = markedText(cell);
    // Prose may begin with a quotation mark of its own.
    if (marked !== undefined && (needsApostrophe(marked) || /^[\s'#\d]/.test(marked)))
      return faultIn(marked.replace('#', '')) ?? (tidy(marked) || undefined);
    const value = tidy(textOf(cell));
    return (
      faultIn(cell) ?? (/e\+?0\d$/i.test(value) ? undefined : damageIn(cell, value)) ?? (value || undefined)
    );
  },
};

/** Text in which every character counts. Marked as text, it is taken exactly as it stands. */
function exact(read: (text: string, cell: Cell) => unknown): Kind {
  const readUnmarked = reading((value, cell) =>
    typeof cell === 'object' ? unreadable(CELL_PROBLEMS.becameDate, cell) : read(value, cell),
  );
  return {
    ...text,
    read: (cell, zone) => faultIn(cell) ?? (markedText(cell) || readUnmarked(cell, zone)),
  };
}

/** Serial numbers, references and codes. */
export const code = exact((value, cell) =>
  FORMATTED_NUMBER.test(value) ? unreadable(CELL_PROBLEMS.damaged, cell) : (damageIn(cell, value) ?? value),
);

export const phone = exact((written, cell) => {
  const value = inFull(written) ?? written;
  if (damageIn(cell, value) || /^\d+e\d+$/i.test(value)) return unreadable(CELL_PROBLEMS.damaged, cell);
  if (!/\d{3}/.test(value.replace(/[\s.-]/g, ''))) return unreadable(CELL_PROBLEMS.notPhone, cell);
  const whole = value.replace(/^(\d{5,})[.,]0{1,2}$/, '$1');
  return /^\d{1,2}([,. ]\d{3})+$/.test(whole) ? whole.replace(/\D/g, '') : whole;
});

/** `units` says what a unit after the number multiplies it by. */
export function integer(units: Record<string, number> = {}): Kind {
  const factors = new Map(Object.entries({ '': 1, ...units }));
  return {
    layout: 'number',
    write: Number,
    read: reading((value, cell) => {
      // 1.200 is refused: it is 1200 to some and 1.2 to others.
      const [, digits, unit = ''] =
        /^([+-]?(?:\d+|\d{1,3}(?:[, ]\d{3})+))(?:\.00?)? ?(\D*)$/.exec(inFull(value) ?? value) ?? [];
      const factor = factors.get(unit.toLowerCase());
      return digits && factor
        ? Number(digits.replace(/[, ]/g, '')) * factor
        : unreadable(CELL_PROBLEMS.notWhole, cell);
    }),
  };
}

/** A number that is only exported. */
export const amount: Kind = integer();

function labelled<Value>(labels: [Value, Wording][], spellings: [string, Value][]): Kind {
  const names = new Map(labels);
  const values = new Map([
    ...labels.flatMap(([value, label]) =>
      [String(value), ...LOCALES.map((locale) => label[locale])].map(
        (name) => [foldLabel(name), value] as const,
      ),
    ),
    ...spellings.map(([name, value]) => [foldLabel(name), value] as const),
  ]);
  const hint = wording(
    labels.map(([, label]) => label['zh-hans']).join('、'),
    labels.map(([, label]) => label.en).join(', '),
  );
  return {
    layout: 'text',
    hint,
    write: (value: Value) => names.get(value)?.[DEFAULT_LOCALE] ?? String(value),
    read: reading(
      (value, cell) =>
        values.get(foldLabel(value.replace(/\.0$/, ''))) ?? unreadable(CELL_PROBLEMS.notChoice, cell, hint),
    ),
  };
}

/** An enum, by its value, its label in any language, or one of the further `spellings`, which spaces separate. */
export function choice<Value extends string>(
  { values, labels }: Enumeration<Value>,
  spellings: Partial<Record<Value, string>> = {},
): Kind {
  return labelled(
    values.map((value) => [value, labels[value]]),
    values.flatMap(
      (value) => spellings[value]?.split(' ').map((name): [string, Value] => [name, value]) ?? [],
    ),
  );
}

export const flag = labelled(
  [
    [true, wording('是', 'Yes')],
    [false, wording('否', 'No')],
  ],
  [
    ...'1 y t √ ✓ 启用 正常 有效 active'.split(' ').map((name): [string, boolean] => [name, true]),
    ...'0 n f × 停用 禁用 无效 inactive'.split(' ').map((name): [string, boolean] => [name, false]),
  ],
);

export const day: Kind = {
  layout: 'day',
  hint: wording('日期，如 2026-03-01、2026/3/1 或 2026年3月1日', 'A date, such as 2026-03-01 or 2026/3/1'),
  write: String,
  read: reading((value, cell, zone) => {
    // Only a time with an offset can fall on another day here, and a fixed zone is much the quicker.
    const hasOffset = /:\d\d.*(z|utc|[+-]\d\d:?\d\d)$/i.test(value.slice(0, 60));
    const read = readMoment(value, 'utc');
    if (!DateTime.isDateTime(read)) return unreadable(read, cell);
    return (hasOffset ? read.setZone(zone) : read).toISODate();
  }),
};

export const moment: Kind = {
  layout: 'moment',
  hint: wording('日期或时间，如 2026-03-01 09:30', 'A date or time, such as 2026-03-01 09:30'),
  // A view gives times in the business zone already.
  write: (iso: string) => iso.slice(0, 19).replace('T', ' '),
  same: isSameMoment,
  read: reading((value, cell, zone) => {
    const read = readMoment(value, zone);
    return DateTime.isDateTime(read) ? read.toJSDate().toISOString() : unreadable(read, cell);
  }),
};

/** Several names in one cell. */
export const names: Kind = {
  layout: 'text',
  write: (values: string[]) => values.join('、'),
  read: reading((value) =>
    value
      .split(/[、,;/\n]/)
      .map((name) => name.trim())
      .filter(Boolean),
  ),
};
