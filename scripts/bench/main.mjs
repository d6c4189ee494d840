// `npm run bench -- --help`. The method is in docs/performance.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { logIn } from './callers.mjs';
import { pageCases, readCases, writeCases } from './cases.mjs';
import { generate } from './data-set.mjs';
import { mixedLoad } from './mixed-load.mjs';
import { startServer } from './server.mjs';
import { timeCase } from './timing.mjs';

const options = program
  .description(
    'Generates a data set, times every call, page and main admin screen, and prints the slowest first.',
  )
  .option('--orders <count>', 'the size of the data set', Number, 100_000)
  .addOption(new Option('--database <kind>').choices(['both', 'embedded', 'postgres']).default('both'))
  .option('--postgres-url <url>', 'an empty database of your own, in place of a scratch server')
  .option('--keep <folder>', 'keep the data and results there, and reuse the data on the next run')
  .option('--only <pattern>', 'time only the cases whose names match', (pattern) => new RegExp(pattern), /./)
  .option('--top <count>', 'how many rows to print', Number, 40)
  .option('--load <seconds>', 'run a mixed load at 200 connections instead', Number)
  .option('--port <port>', 'for the server; the next one is for the scratch PostgreSQL', Number, 5180)
  .parse()
  .opts();

const scratchPostgres = (action) =>
  execFileSync(join(import.meta.dirname, '../scratch-postgres.sh'), [action, options.port + 1], {
    encoding: 'utf8',
  }).trim();

function print(results) {
  console.log('\n| median ms | worst ms | kB | call |\n| --: | --: | --: | --- |');
  for (const { name, median, worst, bytes } of results.slice(0, options.top)) {
    console.log(
      `| ${median.toFixed(1)} | ${worst.toFixed(1)} | ${bytes ? Math.round(bytes / 1000) : ''} | ${name} |`,
    );
  }
}

async function timeAll(server, cases, callers) {
  const results = [];
  for (const each of cases.filter(({ name }) => options.only.test(name)))
    results.push(await timeCase(server.origin, each));
  if (options.only.test('/admin/'))
    results.push(
      ...(await (await import('./screens.mjs')).timeScreens(server.origin, callers.headers.staff)),
    );
  results.sort((a, b) => b.median - a.median);
  const timed = results.filter(({ status }) => status < 400);
  // A whole export or page load would hide the calls, so each has a table of its own.
  for (const kinds of [['read', 'write', 'page'], ['screen'], ['export']]) {
    const rows = timed.filter(({ kind }) => kinds.includes(kind));
    if (rows.length > 0) print(rows);
  }
  const refused = results
    .filter(({ status }) => status >= 400)
    .map(({ name, status }) => `${name} (${status})`);
  console.log(
    `\n${timed.length} cases timed.${refused.length > 0 ? ` Refused, and so left out: ${refused.join(', ')}` : ''}`,
  );
  return timed;
}

async function benchmark(database, folder) {
  const onScratch = database === 'postgres' && !options.postgresUrl;
  const env = {
    DATA_DIR: join(folder, `${database}-${options.orders}`),
    PORT: String(options.port),
    PUBLIC_URL: `http://127.0.0.1:${options.port}`,
    APP_SECRET: 'a-secret-for-benchmarks-and-nothing-else',
    ...(database === 'postgres' && {
      DATABASE_URL: onScratch ? scratchPostgres('start') : options.postgresUrl,
    }),
  };
  let server;
  try {
    mkdirSync(env.DATA_DIR, { recursive: true, mode: 0o700 });
    await generate(env, options.orders);
    server = await startServer(env);
    console.log(`\n## ${options.orders} orders, ${database}: started in ${server.startSeconds.toFixed(1)} s`);
    const callers = await logIn(server);
    const cases = [
      ...(await readCases(server, callers)),
      ...pageCases(),
      ...writeCases(callers, options.orders),
    ];
    if (options.load) await mixedLoad(server, cases, options.load);
    else writeFileSync(`${env.DATA_DIR}.json`, JSON.stringify(await timeAll(server, cases, callers)));
  } finally {
    await server?.stop();
    if (onScratch) scratchPostgres('remove');
  }
}

const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), 'beamdesk-bench-'));
try {
  for (const database of options.database === 'both' ? ['postgres', 'embedded'] : [options.database])
    await benchmark(database, folder);
} finally {
  if (!options.keep) rmSync(folder, { recursive: true, force: true });
}
