import { loadConfig } from '../src/config';
import { connect } from '../src/database';
import { type Env, type RunningProduct, startProcess } from './product-process';
import { type Scratch, scratchDatabase } from './scratch-database';

/** Scratch databases and server processes that are cleared away after each test. */
export function useInstallations() {
  const scratches: Scratch[] = [];
  const servers: RunningProduct[] = [];
  afterEach(async () => {
    await Promise.all(servers.splice(0).map((server) => server.stop('SIGKILL')));
    await Promise.all(scratches.splice(0).map((scratch) => scratch.remove()));
  });
  return {
    async create(options?: Parameters<typeof scratchDatabase>[0]) {
      const scratch = await scratchDatabase(options);
      scratches.push(scratch);
      return scratch.env;
    },
    async start(env: Env, cwd?: string) {
      const server = await startProcess('start', env, cwd);
      servers.push(server);
      return server;
    },
  };
}

/** Opens the database of a stopped installation, without migrating it. */
export async function withDatabase<Result>(
  env: Env,
  work: (source: Awaited<ReturnType<typeof connect>>) => Promise<Result>,
) {
  const source = await connect(loadConfig(env));
  return work(source).finally(() => source.destroy());
}
