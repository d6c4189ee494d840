import { cpSync, mkdtempSync, readdirSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asAppError } from '../../src/common/errors/known-errors';
import { HttpStaff } from '../http-staff';
import { useInstallations, withDatabase } from '../installations';
import { expectOrdersKept, until } from '../load';
import { runCommand } from '../product-process';
import type { Scratch } from '../scratch-database';
import { run } from './services';

const installations = useInstallations();
const itAsRoot = process.getuid?.() === 0 ? it : it.skip;

/** Runs on a small file system of its own, which only root can mount. */
async function onSmallDisk(work: (env: Scratch['env']) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'beamdesk-small-disk-'));
  await run('mount', ['-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', folder]);
  try {
    const template = await installations.create({ embedded: true });
    cpSync(template.DATA_DIR, folder, { recursive: true });
    await work({ ...template, DATA_DIR: folder });
  } finally {
    await run('umount', ['--lazy', folder]);
    rmdirSync(folder);
  }
}

function fill(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  writeFileSync(join(folder, 'ballast'), Buffer.alloc(bavail * bsize));
  return () => rmSync(join(folder, 'ballast'));
}

itAsRoot('says that the disk is full, damages nothing, and carries on when there is room', () =>
  onSmallDisk(async (env) => {
    const server = await installations.start(env);
    const staff = await HttpStaff.logIn(server.url);
    const { id: customer_id } = await staff.createCustomer();
    const acknowledged = [await staff.createOrder({ customer_id })];

    const makeRoom = fill(env.DATA_DIR);
    const before = readdirSync(env.DATA_DIR);

    const refusals = new Set<string>();
    for (let count = 0; count < 200; count++) {
      await staff.createOrder({ customer_id, details: `激光器不出光 ${count}`.repeat(20) }).then(
        (order) => acknowledged.push(order),
        (error) => refusals.add(error.body.code),
      );
    }
    expect([...refusals]).toEqual(['server.disk_full']);
    expect(await runCommand(['backup', 'a.tar'], env)).toEqual({
      code: 1,
      output: expect.stringMatching(/no space left/i),
    });
    expect(readdirSync(env.DATA_DIR)).toEqual(before);

    makeRoom();
    await until(async () => acknowledged.push(await staff.createOrder({ customer_id })));
    await server.stop('SIGKILL');
    const afterwards = staff.at((await installations.start(env)).url);
    await expectOrdersKept(afterwards, acknowledged);
    expect(await afterwards.get('/aftersales-orders/')).toHaveLength(acknowledged.length);
  }),
);

itAsRoot('restarts the embedded database, which stops when it has no room for its log', () =>
  onSmallDisk((env) =>
    withDatabase(env, async (source) => {
      await source.query('CREATE TABLE counter AS SELECT 0 AS n');
      const write = () =>
        source.query(
          `UPDATE counter SET n = n + 1; SELECT pg_logical_emit_message(true, '', repeat('x', 1000000))`,
        );
      await write();
      const makeRoom = fill(env.DATA_DIR);
      let written = 1;
      let failure: Error;
      while (!failure && written < 100)
        await write().then(
          () => written++,
          (error) => (failure = error),
        );
      expect(failure.message).toContain('The embedded database stopped');
      expect(asAppError(failure).code).toBe('server.disk_full');

      makeRoom();
      expect(await source.query('SELECT n FROM counter')).toEqual([{ n: written }]);
    }),
  ),
);
