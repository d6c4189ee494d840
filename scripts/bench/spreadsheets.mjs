// `node scripts/bench/spreadsheets.mjs --help`, after `npm run build`. It reads /proc, so it needs Linux.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Option, program } from 'commander';
import writeExcelFile from 'write-excel-file/node';
import { logInAsAdmin } from './callers.mjs';
import { PASSWORD, WORDS } from './data-set.mjs';
import { scratchPostgres } from './postgres.mjs';
import { call, startServer } from './server.mjs';

const options = program
  .description(
    'Imports invented customers, devices and orders into an empty installation, and exports the orders.',
  )
  .addOption(new Option('--database <kind>').choices(['both', 'embedded', 'postgres']).default('both'))
  .option('--devices <counts...>', 'one import of each size', ['20000', '100000'])
  .option('--orders <count>', 'how many to import and export', Number, 100_000)
  .option('--port <port>', 'for the server; the next one is for the scratch PostgreSQL', Number, 5180)
  .parse()
  .opts();

const CUSTOMERS = 5000;
const SOFTWARE = '示例打标软件';

const word = (list, index) => WORDS[list].split(' ').at(index % WORDS[list].split(' ').length);
const phoneOf = (index) => `15${100_000_000 + (index % CUSTOMERS) * 7919}`;
const companyOf = (index) =>
  `${word('city', index)}${word('brand', index >> 4)}${word('trade', index >> 8)}有限公司`;
const personOf = (index) => word('surname', index) + word('given', index >> 4);
const dayOf = (index) => new Date(Date.UTC(2022, 0, 1 + (index % 1400)));
const table = (header, count, row) => [
  header.split(' '),
  ...Array.from({ length: count }, (_, index) => row(index)),
];
const asCsv = (rows) => rows.map((row) => row.join(',')).join('\r\n');

const customers = () =>
  table('公司名称 联系人 手机号 授权码 地址', CUSTOMERS, (n) => [
    companyOf(n),
    personOf(n),
    phoneOf(n),
    `${100_000 + n}`,
    `示例路 ${n} 号`,
  ]);
const devices = (count) =>
  table('序列号 设备名称 客户电话 软件 激活码 交付日期 保修月数', count, (n) => [
    `LM${count}-${n}`,
    `${1 + (n % 9)}号${word('machine', n)}`,
    phoneOf(n),
    SOFTWARE,
    (n * 2_654_435_761).toString(16).padStart(32, 'A'),
    dayOf(n),
    12,
  ]);
const orders = (count) =>
  table('外部编号 报修日期 状态 公司名称 联系人 联系电话 问题描述', count, (n) => [
    `OLD-${n}`,
    dayOf(n).toISOString().slice(0, 10),
    n % 50 ? '已完成' : '处理中',
    companyOf(n % CUSTOMERS),
    personOf(n % CUSTOMERS),
    phoneOf(n),
    `${word('machine', n)}${word('fault', n >> 2)}，${word('plea', n >> 5)}`,
  ]);

const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);

/** Of a process's children, living or ended. On a busy machine this says more than the wall clock. */
function cpuSecondsUnder(pid) {
  const ticks = (each, from, to) => {
    try {
      const fields = readFileSync(`/proc/${each}/stat`, 'utf8').split(') ')[1].split(' ');
      return fields.slice(from, to).reduce((sum, field) => sum + Number(field), 0);
    } catch {
      return 0;
    }
  };
  return childrenOf(pid).reduce((sum, child) => sum + ticks(child, 11, 13), ticks(pid, 13, 15)) / 100;
}

/** Runs the work while one visitor asks for the home page, and another for the health check, which needs the database. */
async function measure(name, { server, postgresPid }, work) {
  const cpu = () => [cpuSecondsUnder(process.pid), postgresPid ? cpuSecondsUnder(postgresPid) : 0];
  const before = { cpu: cpu(), megabytes: server.megabytes(), time: performance.now() };
  let isRunning = true;
  const worstOf = async (sample) => {
    let worst = 0;
    for (; isRunning; await sleep(100)) worst = Math.max(worst, await sample());
    return Math.round(worst);
  };
  const waitFor = (path) => async () => {
    const started = performance.now();
    const { status } = await call(server.origin, { path });
    return status === 200 ? performance.now() - started : Infinity;
  };
  const watching = Promise.all([
    worstOf(waitFor('/zh-hans')),
    worstOf(waitFor('/api/health/')),
    worstOf(server.megabytes),
  ]);
  const outcome = await work().finally(() => (isRunning = false));
  const seconds = [
    (performance.now() - before.time) / 1000,
    ...cpu().map((now, index) => now - before.cpu[index]),
  ];
  const [page, health, peak] = await watching;
  console.log(
    `| ${[name, ...seconds.map((each) => each.toFixed(1)), peak - before.megabytes, page, health, outcome].join(' | ')} |`,
  );
}

async function run(env, postgresPid) {
  const setup = { server: await startServer(env), postgresPid };
  try {
    const { origin } = setup.server;
    const headers = await logInAsAdmin(origin);
    const body = { name: SOFTWARE, version: '1', encryption: 'md5 no.1' };
    await setup.server.json({ method: 'POST', path: '/api/product-software/', headers, body });
    await call(origin, { path: '/zh-hans' });

    const load = (name, resource, file) =>
      measure(name, setup, async () => {
        const form = new FormData();
        form.set('file', new Blob([file]), 'rows');
        const reply = await fetch(`${origin}/api/${resource}/import/`, {
          method: 'POST',
          headers: { ...headers, Accept: 'application/x-ndjson' },
          body: form,
        });
        const { statusCode, message, created, unchanged } = JSON.parse(
          (await reply.text()).trim().split('\n').at(-1),
        );
        if (statusCode !== 200) throw new Error(message);
        return `${created} new, ${unchanged} unchanged`;
      });
    await load(`import ${CUSTOMERS} customers, CSV`, 'customers', asCsv(customers()));
    for (const [index, count] of options.devices.map(Number).entries()) {
      const file = await writeExcelFile(devices(count), { dateFormat: 'yyyy/m/d' }).toBuffer();
      await load(`import ${count} devices, xlsx`, 'devices', file);
      if (index === 0) await load('the same file again', 'devices', file);
    }
    if (options.orders === 0) return;
    await load(`import ${options.orders} orders, CSV`, 'aftersales-orders', asCsv(orders(options.orders)));

    // Afresh, or the export would fit into memory that the imports have left behind.
    await setup.server.stop();
    setup.server = await startServer(env);
    await call(origin, { path: '/zh-hans' });
    for (const format of ['csv', 'xlsx']) {
      await measure(`export ${options.orders} orders, ${format}`, setup, async () => {
        const { status, bytes } = await call(origin, {
          path: `/api/aftersales-orders/export/?format=${format}`,
          headers,
        });
        if (status !== 200) throw new Error(`The export answered ${status}.`);
        return `${(bytes / 1e6).toFixed(1)} MB`;
      });
    }
  } finally {
    await setup.server.stop();
  }
}

for (const database of options.database === 'both' ? ['postgres', 'embedded'] : [options.database]) {
  const env = {
    DATA_DIR: mkdtempSync(join(tmpdir(), 'beamdesk-bench-')),
    PORT: String(options.port),
    ADMIN_PASSWORD: PASSWORD,
  };
  console.log(`\n## ${database}\n`);
  console.log(
    '| | seconds | server CPU s | PostgreSQL CPU s | added MB | slowest page ms | slowest health check ms | |',
  );
  console.log('| --- | --: | --: | --: | --: | --: | --: | --- |');
  try {
    if (database === 'embedded') await run(env);
    else {
      const DATABASE_URL = scratchPostgres('start', options.port + 1);
      const lock = readFileSync(
        join(tmpdir(), `beamdesk-postgres-${options.port + 1}`, 'postmaster.pid'),
        'utf8',
      );
      await run({ ...env, DATABASE_URL }, Number.parseInt(lock));
    }
  } finally {
    if (database === 'postgres') scratchPostgres('remove', options.port + 1);
    rmSync(env.DATA_DIR, { recursive: true, force: true });
  }
}
