import pg, { escapeLiteral, type ClientBase, type Pool, type PoolConfig } from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { type Config, OperatorError } from '../config';
import { openEmbeddedDatabase, type EmbeddedDatabase } from './embedded';
import { MIGRATIONS } from './migrations';
import { PreparingClient } from './preparing-client';

function poolOptions({ timeZone, databasePoolSize }: Config): PoolConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.DATE, String);
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    Client: PreparingClient,
    types,
    max: databasePoolSize,
    // Notices a server that vanished without closing its connections.
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    // Waiting longer than this for a connection is a 503.
    connectionTimeoutMillis: 30_000,
    idleTimeoutMillis: 300_000,
    // Renews the set of prepared statements, which only ever grows.
    maxLifetimeSeconds: 1800,
    // In the business zone, SQL's days and months are the business's. Compiling a plan costs more than any of our
    // statements take, and a search's bitmap must stay exact, or each row's index entry is worked out again.
    onConnect: (client: ClientBase) =>
      client.query(
        `SET TimeZone = ${escapeLiteral(timeZone)}; SET jit = off; SET work_mem = '32MB'; SET random_page_cost = 1.1`,
      ),
  };
}

/** Closes the embedded database, if there is one, along with the pool. */
class Connection extends DataSource {
  constructor(
    options: DataSourceOptions,
    private readonly embedded?: EmbeddedDatabase,
  ) {
    super(options);
  }

  override async destroy(): Promise<void> {
    await super.destroy();
    await this.embedded?.close();
  }
}

/** Opens the configured database, embedded or not, without migrating it. */
export async function connect(
  config: Config,
  entities: DataSourceOptions['entities'] = [],
): Promise<DataSource> {
  const embedded = config.databaseUrl ? undefined : await openEmbeddedDatabase(config.dataDir);
  const extra = {
    ...poolOptions(config),
    ...(embedded && { stream: embedded.stream, user: 'postgres', database: 'postgres', ssl: false }),
  };
  const options: DataSourceOptions = {
    type: 'postgres',
    driver: pg,
    url: config.databaseUrl,
    applicationName: 'beamdesk',
    installExtensions: false,
    entities,
    migrations: MIGRATIONS,
    extra,
  };
  try {
    return await new Connection(options, embedded).initialize();
  } catch (error) {
    await embedded?.close();
    if (embedded) throw error;
    // With several addresses tried, Node's error has a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot connect to the database in DATABASE_URL: ${message || code}`);
  }
}

export function poolOf(source: DataSource): Pool {
  return (source.driver as PostgresDriver).master as Pool;
}
