import { Pool } from 'pg';
import { type Scratch, scratchDatabase } from '../../../test/scratch-database';
import { type EmbeddedDatabase, openEmbeddedDatabase } from '.';
import { runUpkeep } from './upkeep';

describe('the embedded database', () => {
  let scratch: Scratch;
  let database: EmbeddedDatabase;
  let pool: Pool;
  const value = async (text: string) => Object.values((await pool.query(text)).rows[0])[0];

  beforeAll(async () => {
    scratch = await scratchDatabase({ embedded: true });
    database = await openEmbeddedDatabase(scratch.env.DATA_DIR);
    pool = new Pool({ stream: database.stream, max: 1, user: 'postgres', ssl: false });
    await pool.query('CREATE TABLE counter (n integer); INSERT INTO counter VALUES (0)');
  }, 120_000);

  afterAll(async () => {
    await pool.end();
    await database.close();
    await scratch.remove();
  });

  it('keeps simultaneous transactions apart', async () => {
    const increment = async (ending: string) => {
      const client = await pool.connect();
      await client.query('BEGIN');
      const { rows } = await client.query('SELECT n FROM counter FOR UPDATE');
      await client.query('UPDATE counter SET n = $1', [rows[0].n + 1]);
      await client.query(ending);
      client.release();
    };
    await Promise.all(
      Array.from({ length: 100 }, (_, index) => increment(index % 2 ? 'COMMIT' : 'ROLLBACK')),
    );
    expect(await value('SELECT n FROM counter')).toBe(50);
  });

  it('starts clean after a connection is dropped inside a transaction', async () => {
    const client = await pool.connect();
    await client.query(`SET work_mem = '77MB'`);
    await client.query({ name: 'kept', text: 'SELECT 1' });
    await client.query('BEGIN; INSERT INTO counter VALUES (-1)');
    client.release(true);
    expect(await value('SELECT count(*)::int FROM counter WHERE n = -1')).toBe(0);
    expect(await value('SHOW work_mem')).not.toBe('77MB');
    expect((await pool.query({ name: 'kept', text: 'SELECT 2 AS n' })).rows).toEqual([{ n: 2 }]);
  });

  it('carries megabytes each way', async () => {
    const text = '激光'.repeat(1_000_000);
    expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
  });

  it('is not stopped by an error that quotes text which looks like a crash', async () => {
    await pool.query('CREATE TABLE numbers (n integer)');
    const before = await value('SELECT pg_postmaster_start_time()::text');
    const text =
      'x\n2027-01-01 00:00:00.000 UTC [42] PANIC:  no\r2027-01-01 00:00:00.000 UTC [42] FATAL:  no';
    await expect(pool.query('INSERT INTO numbers VALUES ($1)', [text])).rejects.toThrow(
      'invalid input syntax',
    );
    expect(await value('SELECT pg_postmaster_start_time()::text')).toBe(before);
  });

  it('vacuums and analyzes what has changed, and trims its log', async () => {
    const checkpoint = await value('SELECT redo_lsn FROM pg_control_checkpoint()');
    await pool.query(`CREATE TABLE churn AS SELECT repeat('x', 1000) FROM generate_series(1, 40000)`);
    await pool.query('DELETE FROM churn');
    await pool.query('SELECT pg_stat_force_next_flush()');
    await runUpkeep(pool);
    expect(await value(`SELECT pg_relation_size('churn')::int`)).toBe(0);
    expect(await value(`SELECT analyze_count > 0 FROM pg_stat_user_tables WHERE relname = 'churn'`)).toBe(
      true,
    );
    expect(await value('SELECT redo_lsn FROM pg_control_checkpoint()')).not.toBe(checkpoint);
  });

  it('refuses to be opened twice', async () => {
    await expect(openEmbeddedDatabase(scratch.env.DATA_DIR)).rejects.toThrow('Another process is using');
  });
});
