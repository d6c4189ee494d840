import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { formatBytes } from '@app/contract';
import { openStorage } from '../common/storage';
import { type Config, type Env, OperatorError } from '../config';
import { connect } from '../database';
import { writeBackup } from '../modules/operations';
import { askRunningServer } from './control-socket';
import { existingInstallation } from './installation';

export async function backup(env: Env, file: string): Promise<void> {
  const config = existingInstallation(env);
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new OperatorError(`There is no folder ${dirname(file)}.`);
  const answer = await askRunningServer(config, 'backup', file);
  if (answer === undefined) await backUpDirectly(config, file);
  const size = formatBytes((await stat(file)).size);
  console.log(`Wrote ${file} (${size}). It holds the installation's secret: keep it private.`);
}

async function backUpDirectly(config: Config, file: string): Promise<void> {
  const source = await connect(config);
  try {
    await writeBackup({ source, storage: await openStorage(config), config, now: new Date() }, file);
  } finally {
    await source.destroy();
  }
}
