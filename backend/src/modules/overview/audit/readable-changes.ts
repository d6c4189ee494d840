import { isDeepStrictEqual } from 'node:util';
import {
  ACTIVITY_TYPE,
  CHANNEL_KIND,
  clip,
  DESIRED_CONTACT,
  GENDER,
  LOGISTICS_COMPANY,
  LOGISTICS_TYPE,
  NOTICE_EVENT,
  ORDER_CATEGORY,
  ORDER_SOURCE,
  ORDER_STATUS,
  PERMISSION_ACTIONS,
  PERMISSION_GROUPS,
  PRIORITY,
  PROBLEM_CATEGORY,
  RESOLUTION_STATUS,
  SENDER,
  SERVICE_LOG_TYPE,
  wording,
  type Locale,
  type Wording,
} from '@app/contract';
import { isObject } from 'class-validator';
import { DateTime } from 'luxon';
import type { Changes } from '../../../common/records';
import type { ReadableChangeDto } from './audit.dto';
import { FIELD_LABELS } from './field-labels';

/** An entry's changes, and today's names for the ids among them, by field and id. */
export interface AuditFacts {
  resource: string;
  changes: Changes;
  names: Record<string, Record<string, string> | null> | null;
}

/** By field, or by resource and field where a name has several meanings. */
const VALUE_LABELS: Record<string, Readonly<Record<string, Wording>>> = {
  status: ORDER_STATUS.labels,
  priority: PRIORITY.labels,
  category: ORDER_CATEGORY.labels,
  source: ORDER_SOURCE.labels,
  company: LOGISTICS_COMPANY.labels,
  problem_category: PROBLEM_CATEGORY.labels,
  resolution_status: RESOLUTION_STATUS.labels,
  gender: GENDER.labels,
  desired_contact: DESIRED_CONTACT.labels,
  sender: SENDER.labels,
  kind: CHANNEL_KIND.labels,
  events: NOTICE_EVENT.labels,
  'aftersales-order-activities type': ACTIVITY_TYPE.labels,
  'aftersales-order-logistics type': LOGISTICS_TYPE.labels,
  'aftersales-order-service-logs type': SERVICE_LOG_TYPE.labels,
  permissions: Object.fromEntries(
    PERMISSION_GROUPS.flatMap(({ label, permissions }) =>
      permissions.map(({ action, name }) => {
        const verb = PERMISSION_ACTIONS[action];
        return [name, wording(verb['zh-hans'] + label['zh-hans'], `${verb.en} ${label.en.toLowerCase()}`)];
      }),
    ),
  ),
};

const WORDS = {
  empty: wording('（空）', '(empty)'),
  yes: wording('是', 'Yes'),
  no: wording('否', 'No'),
  english: wording('（英文）', ' (English)'),
  comma: wording('、', ', '),
};

/** The whole values are in the entry's `changes`. */
const MAX_SHOWN = 2000;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function own<Value>(
  table: Readonly<Record<string, Value>> | null | undefined,
  key: string,
): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

function labelOf(field: string, locale: Locale): string {
  const translated = field.endsWith('_en') && own(FIELD_LABELS, field.slice(0, -3));
  return translated
    ? translated[locale] + WORDS.english[locale]
    : (own(FIELD_LABELS, field)?.[locale] ?? field);
}

/** Of a group of settings, only the members that differ. */
function narrowed(change: Changes[string]): Changes[string] {
  const { old, new: next } = change;
  if (!isObject<Record<string, unknown>>(old) || !isObject<Record<string, unknown>>(next)) return change;
  const members = Object.keys({ ...old, ...next })
    .filter((name) => !isDeepStrictEqual(old[name], next[name]))
    .map((name) => [name, narrowed({ old: old[name] ?? null, new: next[name] ?? null })] as const);
  const sideOf = (side: 'old' | 'new'): object =>
    Object.fromEntries(members.map(([name, member]) => [name, member[side]]));
  return { old: sideOf('old'), new: sideOf('new') };
}

/** Each change in words: labels for enums, names for ids, and times in the business zone. */
export function readableChanges(
  { resource, changes, names }: AuditFacts,
  locale: Locale,
  zone: string,
): ReadableChangeDto[] {
  const show = (field: string, value: unknown): string => {
    if (typeof value === 'boolean') return (value ? WORDS.yes : WORDS.no)[locale];
    if (Array.isArray(value)) {
      const separator = value.some((item) => typeof item === 'object') ? '\n' : WORDS.comma[locale];
      return value.map((item) => show(field, item)).join(separator);
    }
    if (typeof value === 'object') {
      const members = Object.entries(value ?? {}).map(([name, member]) => [
        labelOf(name, locale),
        show(name, member),
      ]);
      return members.flatMap(([label, text]) => (text ? `${label}: ${text}` : [])).join('; ');
    }
    const text = String(value);
    if (INSTANT.test(text)) return DateTime.fromISO(text, { zone }).toFormat('yyyy-MM-dd HH:mm:ss');
    const labels = own(VALUE_LABELS, `${resource} ${field}`) ?? own(VALUE_LABELS, field);
    const named = own(names, field);
    return own(labels, text)?.[locale] ?? (named === undefined ? text : (own(named, text) ?? `#${text}`));
  };
  const side = (field: string, value: unknown): string | null => {
    if (value === undefined) return null;
    const text = show(field, value) || WORDS.empty[locale];
    return text.length > MAX_SHOWN ? `${clip(text, MAX_SHOWN)}…` : text;
  };
  return Object.entries(changes).map(([field, change]) => ({
    field,
    label: labelOf(field, locale),
    old: side(field, narrowed(change).old),
    new: side(field, narrowed(change).new),
  }));
}
