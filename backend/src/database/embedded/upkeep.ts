interface Session {
  query(text: string): Promise<{ rows: unknown[] }>;
}

/** The thresholds are those of PostgreSQL's autovacuum. */
const OVERDUE_WORK = `
  WITH tables AS (
    SELECT relid::regclass AS name,
      n_dead_tup > 50 + 0.2 * reltuples OR n_ins_since_vacuum > 1000 + 0.2 * reltuples
        OR age(relfrozenxid) > 200000000 AS needs_vacuum,
      n_mod_since_analyze > 50 + 0.1 * reltuples AND relkind = 'r' AND relid <> 'pg_statistic'::regclass AS needs_analyze
    FROM pg_stat_all_tables JOIN pg_class ON oid = relid
    WHERE relkind IN ('r', 'm', 't')
  )
  SELECT 'VACUUM ' || name AS command FROM tables WHERE needs_vacuum
  UNION ALL
  SELECT 'ANALYZE ' || name FROM tables WHERE needs_analyze
  UNION ALL
  SELECT 'CHECKPOINT' FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > 32 * 1024 * 1024`;

/** PGlite has no background processes, so nothing else reclaims space, gathers statistics or trims its log. */
export async function runUpkeep(session: Session): Promise<void> {
  const { rows } = await session.query(OVERDUE_WORK);
  for (const { command } of rows as { command: string }[]) await session.query(command);
}
