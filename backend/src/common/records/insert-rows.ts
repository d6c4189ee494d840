import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { RecordEntity } from './record.entity';
import { raw, sql } from './sql';
import type { Statements } from './statements';

/**
 * Inserts records of one entity, and fills in what the database gives them: the id, and columns with a `default`.
 * They travel as one JSON value. TypeORM's own insert builds a statement anew for each, at several times the cost.
 */
export async function insertRows<T extends RecordEntity>(
  tx: Statements & { manager: EntityManager },
  entity: Type<T>,
  records: readonly T[],
): Promise<void> {
  const { tableName, columns } = tx.manager.getRepository(entity).metadata;
  const namesOf = (chosen: typeof columns): string =>
    chosen.map(({ databaseName }) => `"${databaseName}"`).join();
  const given = raw(
    namesOf(
      columns.filter(
        ({ isInsert, propertyName }) =>
          isInsert && records.some((record) => record[propertyName as keyof T] !== undefined),
      ),
    ),
  );
  const generated = raw(
    namesOf(columns.filter((column) => column.isGenerated || column.default !== undefined)),
  );
  const rows = await tx.rows<{ id: number }>(sql`
    INSERT INTO ${raw(tableName)} (${given})
    SELECT ${given} FROM json_populate_recordset(NULL::${raw(tableName)}, ${JSON.stringify(records)})
    RETURNING ${generated}`);
  // Ids are drawn in the order of the records.
  rows.sort((a, b) => a.id - b.id).forEach((row, index) => Object.assign(records[index] as T, row));
}
