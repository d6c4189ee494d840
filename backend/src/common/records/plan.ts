import { isDeepStrictEqual } from 'node:util';
import type { Type } from '@nestjs/common';
import { searchTextOf } from '../search';
import type { Changes } from './audit';
import { descriptionOf } from './described';
import { RevisionedEntity, withValues, type RecordEntity } from './record.entity';

// What a write will store. This needs no database, so an import can plan before its transaction begins.

export interface PlannedUpdate<T extends RecordEntity = RevisionedEntity> {
  /** As it will be. */
  record: T;
  changes: Changes;
  columns: Record<string, unknown>;
}

function derivedColumns(record: object): { search_text?: string } {
  const { search } = descriptionOf(record);
  return search ? { search_text: searchTextOf(search(record)) } : {};
}

export function planInsert<T extends RecordEntity>(entity: Type<T>, values: Partial<T>, now: Date): T {
  const record = withValues(Object.assign(new entity(), { created_at: now }), values);
  return Object.assign(record, derivedColumns(record));
}

/**
 * Changes the record in place, or gives nothing when it has these values already. `related` holds changes to what is
 * stored outside its own row, which raise the revision and are audited with it.
 */
export function planUpdate<T extends RecordEntity>(
  record: T,
  values: Partial<T>,
  related: Changes = {},
): PlannedUpdate<T> | undefined {
  const changes = { ...related };
  const columns: Record<string, unknown> = {};
  for (const [field, value] of Object.entries<unknown>(values)) {
    const old = record[field as keyof T];
    if (value === undefined || isDeepStrictEqual(old, value)) continue;
    changes[field] = { old, new: value };
    columns[field] = value;
  }
  if (Object.keys(changes).length === 0) return undefined;
  if (record instanceof RevisionedEntity) columns.revision = record.revision + 1;
  return { record, changes, columns: Object.assign(columns, derivedColumns(Object.assign(record, columns))) };
}
