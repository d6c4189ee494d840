import { DataSource } from 'typeorm';
import { sql } from '../src/common/records';
import { useTestApp } from './test-app';

const t = useTestApp();

it('has each entity’s columns in the migrations, with the same type, length and nullability', async () => {
  const source = t.app.get(DataSource);
  const columns = await t.db.rows<{ description: string }>(sql`
    SELECT concat_ws(' ', attrelid::regclass || '.' || attname, format_type(atttypid, atttypmod), NOT attnotnull) AS description
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid WHERE relnamespace = 'public'::regnamespace AND attnum > 0`);
  const stored = new Set(
    columns.map(({ description }) => description.replace(/(timestamp|numeric)\([\d,]+\)/, '$1')),
  );
  const declared = source.entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) => {
      const type =
        source.driver.normalizeType(column) +
        (column.length ? `(${column.length})` : '') +
        (column.isArray ? '[]' : '');
      return `${tableName}.${column.databaseName} ${type} ${column.isNullable ? 't' : 'f'}`;
    }),
  );
  expect(declared.length).toBeGreaterThan(100);
  expect(declared.filter((column) => !stored.has(column))).toEqual([]);
});
