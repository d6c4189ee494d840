import type { INestApplication } from '@nestjs/common';
import { AppError } from '../common/errors';
import { Config, type Env, loadConfig, OperatorError } from '../config';
import { Accounts } from '../modules/users';
import { serve } from './serve';

export function start(env: Env): Promise<void> {
  const config = loadConfig(env);
  return serve(config, async (app) => {
    const password = await createFirstAdmin(app);
    if (!password) return [];
    if (config.adminPassword) return ['Created the superuser admin, with the password in ADMIN_PASSWORD.'];
    return [
      `Created the superuser admin, with the password ${password}`,
      'It is not shown again. `npx beamdesk reset-password admin` makes a new one.',
    ];
  });
}

/** Gives the password, unless the installation already had users. */
export async function createFirstAdmin(app: INestApplication): Promise<string | undefined> {
  try {
    return await app.get(Accounts).ensureFirstAdmin(app.get(Config).adminPassword);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    throw new OperatorError(`ADMIN_PASSWORD is refused: ${error.details.fields?.password?.en}`);
  }
}
