import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

export const TEST_SECRET = 'a-secret-for-tests-and-nothing-else';

export interface Scratch {
  /** The settings that point at it, for `loadConfig` or a child process. */
  env: { DATA_DIR: string; APP_SECRET: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/**
 * A data folder and a database of a test's own: on the server at `TEST_DATABASE_URL` if that is set, else embedded.
 * Unless `empty`, it is a copy of the migrated template that the global setup made.
 */
export async function scratchDatabase({ empty = false, embedded = false } = {}): Promise<Scratch> {
  const dataDir = await mkdtemp(join(tmpdir(), 'beamdesk-test-'));
  const env = { DATA_DIR: dataDir, APP_SECRET: TEST_SECRET };
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });

  if (embedded || !process.env.TEST_DATABASE_URL) {
    const template = process.env.TEST_TEMPLATE_FOLDER;
    if (template && !empty) await cp(template, dataDir, { recursive: true });
    return { env, remove: removeFolder };
  }

  const name = `beamdesk_test_${randomUUID().replaceAll('-', '')}`;
  await onTestServer(
    `CREATE DATABASE ${name} TEMPLATE ${empty ? 'template0' : process.env.TEST_TEMPLATE_DATABASE}`,
  );
  return {
    env: { ...env, DATABASE_URL: testDatabaseUrl(name) },
    remove: async () => {
      await onTestServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}

function testDatabaseUrl(name: string): string {
  return Object.assign(new URL(process.env.TEST_DATABASE_URL as string), { pathname: name }).href;
}

export async function onTestServer(statement: string): Promise<unknown[]> {
  const client = new Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}
