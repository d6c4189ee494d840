// `npm run bench -- --help`. The method is in docs/performance.md.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import pg from 'pg';
import { logIn } from './callers.mjs';
import { pageCases, readCases, writeCases } from './cases.mjs';
import { generate } from './data-set.mjs';
import { mixedLoad } from './mixed-load.mjs';
import { scratchPostgres } from './postgres.mjs';
import { printGrowth, printSlowest } from './report.mjs';
import { timeScreens } from './screens.mjs';
import { startServer } from './server.mjs';
import { timeCase } from './timing.mjs';

const options = program
  .description(
    'Generates a data set, times every call, page and main admin screen, and prints the slowest first.',
  )
  .option('--orders <counts...>', 'the size of the data set; with several, also how each call grows', [
    '100000',
  ])
  .addOption(new Option('--database <kind>').choices(['both', 'embedded', 'postgres']).default('both'))
  .option(
    '--postgres-url <url>',
    'a server of your own, which gets a database for each size, in place of a scratch one',
  )
  .option('--keep <folder>', 'keep the data there, and reuse it on the next run')
  .option('--only <pattern>', 'time only the cases whose names match', (pattern) => new RegExp(pattern), /./)
  .option('--top <count>', 'how many rows to print', Number, 40)
  .option('--load <seconds>', 'run a mixed load at 200 connections instead', Number)
  .option('--port <port>', 'for the server; the next one is for the scratch PostgreSQL', Number, 5180)
  .parse()
  .opts();

async function databaseFor(orders, serverUrl) {
  const name = `beamdesk_bench_${orders}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
  if (rowCount === 0) await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

async function timeAll(server, cases, callers) {
  const results = [];
  for (const each of cases.filter(({ name }) => options.only.test(name)))
    results.push(await timeCase(server.origin, each));
  if (options.only.test('/admin/'))
    results.push(...(await timeScreens(server.origin, callers.headers.staff)));
  printSlowest(results, options.top);
  return results;
}

/** With no `serverUrl`, on the embedded database. */
async function benchmark(orders, serverUrl) {
  const database = serverUrl ? 'postgres' : 'embedded';
  const env = {
    DATA_DIR: join(folder, `${database}-${orders}`),
    PORT: String(options.port),
    PUBLIC_URL: `http://127.0.0.1:${options.port}`,
    APP_SECRET: 'a-secret-for-benchmarks-and-nothing-else',
    ...(serverUrl && { DATABASE_URL: await databaseFor(orders, serverUrl) }),
  };
  mkdirSync(env.DATA_DIR, { recursive: true, mode: 0o700 });
  await generate(env, orders);
  const server = await startServer(env);
  try {
    console.log(`\n## ${orders} orders, ${database}: started in ${server.startSeconds.toFixed(1)} s`);
    const callers = await logIn(server);
    const cases = [...(await readCases(server, callers)), ...pageCases(), ...writeCases(callers, orders)];
    return await (options.load ? mixedLoad(server, cases, options.load) : timeAll(server, cases, callers));
  } finally {
    await server.stop();
  }
}

async function benchmarkSizes(serverUrl) {
  let smaller;
  for (const orders of options.orders.map(Number)) {
    const results = await benchmark(orders, serverUrl);
    if (smaller) printGrowth(smaller, results, options.top);
    smaller = results;
  }
}

const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), 'beamdesk-bench-'));
const onScratch = options.database !== 'embedded' && !options.postgresUrl;
try {
  if (options.database !== 'embedded')
    await benchmarkSizes(options.postgresUrl ?? scratchPostgres('start', options.port + 1));
  if (options.database !== 'postgres') await benchmarkSizes();
} finally {
  if (onScratch) scratchPostgres('remove', options.port + 1);
  if (!options.keep) rmSync(folder, { recursive: true, force: true });
}
