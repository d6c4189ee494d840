import { type ClientBase, escapeIdentifier } from 'pg';
import { MIGRATIONS_TABLE } from '../../../database';
import type { Batch, Sequence, Table } from './layout';

const BATCH_ROWS = 1000;

/** Every table of ours, from the catalogue: a new one is backed up without a word here. */
export async function listTables(client: Pick<ClientBase, 'query'>): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'isGenerated', attgenerated <> '') ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition AND relname <> $1
     GROUP BY relname ORDER BY relname`,
    [MIGRATIONS_TABLE],
  );
  return rows;
}

/** Needs an open transaction, for its cursor. */
export async function* readBatches(client: ClientBase, table: string): AsyncIterable<Batch> {
  await client.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT (source.*)::text AS record FROM public.${escapeIdentifier(table)} source`,
  );
  for (;;) {
    const { rows } = await client.query<{ record: string }>(`FETCH ${BATCH_ROWS} FROM dump`);
    if (rows.length === 0) break;
    yield { table, rows: rows.map(({ record }) => record) };
  }
  await client.query('CLOSE dump');
}

export async function readSequences(client: ClientBase): Promise<Sequence[]> {
  const { rows } = await client.query<Sequence>(
    `SELECT sequencename AS name, last_value::text AS "lastValue" FROM pg_sequences
     WHERE schemaname = 'public' AND sequencename <> $1 ORDER BY sequencename`,
    [`${MIGRATIONS_TABLE}_id_seq`],
  );
  return rows;
}
