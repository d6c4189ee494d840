import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { INestApplication } from '@nestjs/common';
import { writeWholeFile } from '../common/storage';
import { createDataDir, type Env, loadConfig, OperatorError } from '../config';
import { hasEmbeddedDatabase, removeEmbeddedDatabase } from '../database';
import { SAMPLE_LOGINS, seedSampleData } from '../sample-data';
import { serve } from './serve';
import { createFirstAdmin } from './start';

const REAL_DATA_SETTINGS = /^(DATABASE_|S3_|BACKUP_|APP_SECRET$)/;

export async function demo(env: Env): Promise<void> {
  const others = Object.entries(env).filter(([name]) => !REAL_DATA_SETTINGS.test(name));
  const config = loadConfig({
    LOG_LEVEL: 'warn',
    ...Object.fromEntries(others),
    DATA_DIR: 'demo-data',
    BACKUP_KEEP: '0',
  });
  const logins = join(config.dataDir, 'sample-logins.txt');
  const unfinished = join(config.dataDir, 'sample-data-unfinished');

  if (!existsSync(logins)) {
    if (existsSync(unfinished)) await removeEmbeddedDatabase(config.dataDir);
    if (hasEmbeddedDatabase(config.dataDir)) {
      throw new OperatorError(
        `${config.dataDir} holds a database that the demo did not make. Run it elsewhere.`,
      );
    }
    createDataDir(config.dataDir);
    await writeFile(unfinished, '');
    console.log('Making the sample data. This happens once.');
  }

  await serve(config, async (app) => {
    if (!existsSync(logins)) await writeWholeFile(logins, Buffer.from(await seed(app)));
    await rm(unfinished, { force: true });
    return ['\nSample logins:', await readFile(logins, 'utf8'), `To start afresh, delete ${config.dataDir}.`];
  });
}

/** Gives the logins, as text. */
async function seed(app: INestApplication): Promise<string> {
  const password = (await createFirstAdmin(app)) as string;
  await seedSampleData(app, password);
  const { staff, customer } = SAMPLE_LOGINS;
  return [
    `  Staff, at /admin/, all with the password ${password}`,
    `    ${'admin'.padEnd(12)}superuser`,
    ...staff.map(({ username, role }) => `    ${username.padEnd(12)}${role}`),
    `  A customer, at /zh-hans/portal: phone ${customer.phone_number}, code ${customer.auth_code}`,
  ].join('\n');
}
