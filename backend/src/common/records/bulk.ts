import type { Type } from '@nestjs/common';
import { AppError } from '../errors';
import { auditable, wholeRecord, type Changes } from './audit';
import type { Database } from './database';
import { descriptionOf } from './described';
import { insertRows } from './insert-rows';
import type { PlannedUpdate } from './plan';
import type { RecordEntity, RevisionedEntity } from './record.entity';
import { NOW, raw, sql, type Sql } from './sql';
import type { Tx } from './tx';

// The set-wise counterparts of `tx.insert` and `tx.update`.

const BATCH_ROWS = 1000;

export function* inBatches<Item>(items: readonly Item[], size = BATCH_ROWS): Iterable<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

function tableOf({ manager }: Pick<Tx, 'manager'>, entity: Type): Sql {
  return raw(manager.getRepository(entity).metadata.tableName);
}

function namesIn(rows: object[]): Sql {
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  return raw([...names].map((name) => `"${name}"`).join(', '));
}

function auditAll(tx: Tx, action: string, entries: [record: RecordEntity, changes: Changes][]): void {
  const { resource } = descriptionOf(entries[0]?.[0] ?? {});
  if (!resource || tx.actor.kind !== 'staff') return;
  const rows = entries.map(([record, changes]) => ({ id: record.id, changes: auditable(record, changes) }));
  tx.send(sql`
    INSERT INTO audit_log (created_at, user_id, username, ip, action, resource, record_id, changes)
    SELECT ${NOW}, ${tx.actor.id}::integer, ${tx.actor.username}::text, ${tx.actor.ip}::text, ${action}::text, ${resource}::text, id, changes
    FROM json_to_recordset(${JSON.stringify(rows)}) AS entry(id integer, changes json)`);
}

/** The records whose `column` has one of the values, oldest first, without locking them. */
export async function loadAll<T extends RecordEntity>(
  db: Database,
  entity: Type<T>,
  column: keyof T & string,
  values: Iterable<string | number | undefined>,
): Promise<T[]> {
  const records: T[] = [];
  for (const batch of inBatches(
    [...new Set(values)].filter((value) => value !== undefined),
    5 * BATCH_ROWS,
  )) {
    const rows = await db.rows(
      sql`SELECT * FROM ${tableOf(db, entity)} WHERE ${raw(column)} = ANY(${batch})`,
    );
    for (const row of rows) records.push(Object.assign(new entity(), row));
  }
  return records.sort((first, second) => first.id - second.id);
}

/** Writes planned records of one entity, and gives each its id. */
export async function insertAll<T extends RecordEntity>(
  tx: Tx,
  entity: Type<T>,
  records: readonly T[],
): Promise<void> {
  for (const batch of inBatches(records)) {
    await insertRows(tx, entity, batch);
    if (descriptionOf(new entity()).resource)
      auditAll(
        tx,
        'create',
        batch.map((record) => [record, wholeRecord(record, 'new')]),
      );
  }
}

/** Writes planned changes. If any of the records has changed since it was loaded, that is `record.stale`. */
export async function updateAll<T extends RevisionedEntity>(
  tx: Tx,
  entity: Type<T>,
  updates: readonly PlannedUpdate<T>[],
): Promise<void> {
  for (const batch of inBatches(updates)) {
    const names = namesIn(batch.map(({ columns }) => columns));
    const patches = batch.map(({ record: { id, revision }, columns }) => ({ id, revision, columns }));
    const written = await tx.rows(sql`
      UPDATE ${tableOf(tx, entity)} stored
      SET (${names}) = (SELECT ${names} FROM json_populate_record(stored, patch.columns))
      FROM json_to_recordset(${JSON.stringify(patches)}) AS patch(id integer, revision integer, columns json)
      WHERE stored.id = ANY(${patches.map(({ id }) => id)}) AND stored.id = patch.id AND stored.revision = patch.revision - 1
      RETURNING stored.id`);
    if (written.length < batch.length) throw new AppError('record.stale');
    auditAll(
      tx,
      'update',
      batch.map(({ record, changes }) => [record, changes]),
    );
  }
}

/** Lets the planner see a bulk load, which the embedded database would not notice by itself for a while. */
export async function analyze(db: Database, entity: Type, otherTables: string[]): Promise<void> {
  for (const table of [tableOf(db, entity), ...otherTables.map(raw)]) await db.rows(sql`ANALYZE ${table}`);
}
