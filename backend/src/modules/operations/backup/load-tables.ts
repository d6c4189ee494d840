import { type ClientBase, escapeIdentifier } from 'pg';
import type { Batch, Sequence, Table } from './layout';

const qualified = (name: string): string => `public.${escapeIdentifier(name)}`;

/**
 * Empties the tables and runs `load` with their triggers and foreign keys out of the way, so that rows can come in
 * any order and arrive unchanged. Putting the keys back checks every reference. Plain indexes
 * are built afterwards too, which is quicker than keeping them up. Needs no superuser.
 */
export async function withBareTables(
  client: ClientBase,
  tables: Table[],
  load: () => Promise<void>,
): Promise<void> {
  const { rows: guards } = await client.query<{ remove: string; restore: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS restore
    FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace AND conparentid = 0
    UNION ALL
    SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
      format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
    FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
    WHERE NOT tgisinternal AND tgenabled = 'O' AND relnamespace = 'public'::regnamespace
    UNION ALL
    SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid) || coalesce((
        SELECT string_agg(format('; ALTER INDEX %s ALTER COLUMN %s SET STATISTICS %s', indexrelid::regclass, attnum, attstattarget), '')
        FROM pg_attribute WHERE attrelid = indexrelid AND attstattarget >= 0), '')
    FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
    WHERE NOT indisunique AND NOT indisexclusion AND relkind = 'i' AND NOT relispartition
      AND relnamespace = 'public'::regnamespace`);

  // A table can't be altered while a deferred check on it is waiting.
  await client.query('SET CONSTRAINTS ALL IMMEDIATE');
  for (const { remove } of guards) await client.query(remove);
  await client.query(`TRUNCATE ${tables.map(({ name }) => qualified(name)).join(', ')}`);
  await load();
  for (const { restore } of guards) await client.query(restore);
}

export async function loadBatch(client: ClientBase, tables: Table[], { table, rows }: Batch): Promise<void> {
  const columns = (tables.find(({ name }) => name === table)?.columns ?? [])
    .filter(({ isGenerated }) => !isGenerated)
    .map(({ name }) => escapeIdentifier(name))
    .join(', ');
  await client.query(
    `INSERT INTO ${qualified(table)} (${columns}) OVERRIDING SYSTEM VALUE
     SELECT ${columns} FROM unnest($1::${qualified(table)}[])`,
    [rows],
  );
}

export async function loadSequences(client: ClientBase, sequences: Sequence[]): Promise<void> {
  for (const { name, lastValue } of sequences) {
    if (lastValue !== null) await client.query('SELECT setval($1, $2)', [qualified(name), lastValue]);
  }
}
