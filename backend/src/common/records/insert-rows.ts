import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { RecordEntity } from './record.entity';
import { raw, sql, type Sql } from './sql';
import type { Statements } from './statements';

/**
 * Inserts records of one entity, and fills in what the database gives them: the id, and columns with a `default`.
 * When the records have all of those already, the insert is not waited for. They travel as one JSON value.
 * TypeORM's own insert builds a statement anew for each, at several times the cost.
 */
export async function insertRows<T extends RecordEntity>(
  tx: Statements & { manager: EntityManager; send(statement: Sql): void },
  entity: Type<T>,
  records: readonly T[],
): Promise<void> {
  const { tableName, columns } = tx.manager.getRepository(entity).metadata;
  const namesOf = (chosen: typeof columns): Sql =>
    raw(chosen.map(({ databaseName }) => `"${databaseName}"`).join());
  const given = columns.filter(
    ({ isInsert, propertyName }) =>
      isInsert && records.some((record) => record[propertyName as keyof T] !== undefined),
  );
  const generated = columns.filter(
    (column) => (column.isGenerated || column.default !== undefined) && !given.includes(column),
  );
  const [table, names] = [raw(tableName), namesOf(given)];
  const insert = sql`INSERT INTO ${table} (${names}) SELECT ${names} FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(records)})`;
  if (generated.length === 0) return tx.send(insert);
  const rows = await tx.rows<{ id: number }>(sql`${insert} RETURNING ${namesOf(generated)}`);
  // Ids are drawn in the order of the records.
  rows.sort((a, b) => a.id - b.id).forEach((row, index) => Object.assign(records[index] as T, row));
}
