import { descriptionOf } from './described';
import { NOW, sql, type Sql } from './sql';

/** By field. A new record has no `old` values, and a deleted one no `new` ones. */
export type Changes = Record<string, { old?: unknown; new?: unknown }>;

export interface AuditEntry {
  /** `create`, `update`, `delete`, or the name of another act, such as `login` or `export`. */
  action: string;
  resource: string;
  recordId?: number;
  changes?: Changes;
}

const BOOKKEEPING = ['id', 'created_at', 'revision', 'search_text', 'session_epoch', 'spared_session_id'];
const MASK = '••••••';

/** The changes as the audit log may keep them. */
export function auditable(record: object, changes: Changes): Changes {
  const { secret = [], unaudited = [] } = descriptionOf<Record<string, unknown>>(
    record as Record<string, unknown>,
  );
  const kept: Changes = {};
  for (const [field, change] of Object.entries(changes)) {
    if (BOOKKEEPING.includes(field) || unaudited.includes(field)) continue;
    kept[field] = secret.includes(field)
      ? { old: change.old ? MASK : undefined, new: change.new ? MASK : undefined }
      : change;
  }
  return kept;
}

/** Every value of a record that is not empty, as the one side of its creation or deletion. */
export function wholeRecord(record: object, side: 'old' | 'new'): Changes {
  const changes: Changes = {};
  for (const [field, value] of Object.entries(record) as [string, unknown][]) {
    if (value !== null && value !== '') changes[field] = { [side]: value };
  }
  return changes;
}

export interface Author {
  id: number;
  username: string;
}

export function auditStatement(
  staff: Author | undefined,
  ip: string,
  { action, resource, recordId, changes = {} }: AuditEntry,
): Sql {
  return sql`
    INSERT INTO audit_log (created_at, user_id, username, ip, action, resource, record_id, changes)
    VALUES (${NOW}, ${staff?.id}, ${staff?.username ?? ''}, ${ip}, ${action}, ${resource}, ${recordId}, ${JSON.stringify(changes)})`;
}
