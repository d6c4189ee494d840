import {
  FIELD_PROBLEMS,
  lengthOf,
  MAX_INTEGER,
  USER_LIMITS,
  type Enumeration,
  type TextLimit,
  type Wording,
} from '@app/contract';
import type { SchemaObject } from '@nestjs/swagger';
import { isEmail, isISO8601 } from 'class-validator';
import { problem } from '../errors';

/** One kind of value: how it is documented, read and checked, in a body, a form or a filter alike. */
export interface Rule {
  schema: SchemaObject;
  /** Reads other spellings of the value, such as the text that forms and queries send. */
  tidy?: (value: unknown) => unknown;
  check: (value: unknown) => Wording | undefined;
}

export interface TextFormat {
  pattern: RegExp;
  problem: Wording;
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function isStorable(value: string): boolean {
  return !value.includes('\0') && value.isWellFormed();
}

export function text({ min, max }: TextLimit, format?: TextFormat): Rule {
  return {
    schema: {
      type: 'string',
      minLength: min,
      maxLength: max,
      ...(format && !format.pattern.unicode && { pattern: format.pattern.source }),
    },
    // Forms send null for a field that was cleared.
    tidy: (value) => (value === null && !min ? '' : value),
    check(value) {
      if (typeof value !== 'string') return FIELD_PROBLEMS.notText;
      if (!isStorable(value)) return FIELD_PROBLEMS.badCharacter;
      if (min && value.trim() === '') return FIELD_PROBLEMS.blank;
      if (value.length > max && lengthOf(value) > max) return problem(FIELD_PROBLEMS.tooLong, { max });
      if (format && value !== '' && !format.pattern.test(value)) return format.problem;
      return min && min > 1 && lengthOf(value) < min ? problem(FIELD_PROBLEMS.tooShort, { min }) : undefined;
    },
  };
}

/** An address, or empty. */
export function email(): Rule {
  const base = text(USER_LIMITS.email);
  return {
    ...base,
    schema: { ...base.schema, example: 'service@example.com' },
    check: (value) =>
      base.check(value) ?? (value === '' || isEmail(value) ? undefined : FIELD_PROBLEMS.notEmail),
  };
}

export interface Bounds {
  min: number;
  max: number;
}

const numeric = (value: unknown): unknown =>
  typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;

const within = (value: unknown, { min, max }: Bounds): boolean =>
  typeof value === 'number' && value >= min && value <= max;

export function integer(bounds: Bounds): Rule {
  return {
    schema: { type: 'integer', minimum: bounds.min, maximum: bounds.max },
    tidy: numeric,
    check: (value) =>
      Number.isInteger(value) && within(value, bounds)
        ? undefined
        : problem(FIELD_PROBLEMS.notInteger, { ...bounds }),
  };
}

export function number(bounds: Bounds): Rule {
  return {
    schema: { type: 'number', minimum: bounds.min, maximum: bounds.max },
    tidy: numeric,
    check: (value) => (within(value, bounds) ? undefined : problem(FIELD_PROBLEMS.notNumber, { ...bounds })),
  };
}

export function id(): Rule {
  return integer({ min: 1, max: MAX_INTEGER });
}

export function boolean(): Rule {
  return {
    schema: { type: 'boolean' },
    tidy(value) {
      if (typeof value !== 'string' && typeof value !== 'number') return value;
      if (/^(true|t|yes|y|on|1)$/i.test(String(value))) return true;
      return /^(false|f|no|n|off|0)$/i.test(String(value)) ? false : value;
    },
    check: (value) => (typeof value === 'boolean' ? undefined : FIELD_PROBLEMS.notBoolean),
  };
}

export function oneOf(values: readonly string[]): Rule {
  return {
    schema: { type: 'string', enum: [...values] },
    check: (value) =>
      values.includes(value as string)
        ? undefined
        : problem(FIELD_PROBLEMS.notChoice, { choices: values.join(', ') }),
  };
}

export function choice(enumeration: Enumeration): Rule {
  return oneOf(enumeration.values);
}

const DATE = /^(19[7-9]\d|2[01]\d\d)-\d\d-\d\d/;

function isMoment(value: unknown, afterDate: RegExp): value is string {
  return (
    typeof value === 'string' &&
    DATE.test(value) &&
    afterDate.test(value.slice(10)) &&
    isISO8601(value, { strict: true })
  );
}

/** A calendar day, which stays `YYYY-MM-DD` text. */
export function date(): Rule {
  return {
    schema: { type: 'string', format: 'date', example: '2026-03-01' },
    check: (value) => (isMoment(value, /^$/) ? undefined : FIELD_PROBLEMS.notDate),
  };
}

/** A moment, which becomes a `Date`. Without an offset it would be ambiguous, so that is refused. */
export function instant(): Rule {
  return {
    schema: { type: 'string', format: 'date-time', example: '2026-03-01T09:30:00+08:00' },
    tidy: (value) =>
      isMoment(value, /^T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/) ? new Date(value) : value,
    check: (value) =>
      value instanceof Date && !Number.isNaN(value.getTime()) ? undefined : FIELD_PROBLEMS.notInstant,
  };
}

/** A list without repeats. A lone value counts as a list of one, which is how forms and queries send it. */
export function list(item: Rule, max: number): Rule {
  return {
    schema: { type: 'array', items: item.schema, maxItems: max },
    tidy(value) {
      const items: unknown = typeof value === 'string' ? [value].filter(Boolean) : value;
      return Array.isArray(items)
        ? [...new Set(items.map((each) => item.tidy?.(each) ?? (each as unknown)))]
        : items;
    },
    check(value) {
      if (!Array.isArray(value) || value.length > max) return problem(FIELD_PROBLEMS.notList, { max });
      return value.map(item.check).find(Boolean);
    },
  };
}
