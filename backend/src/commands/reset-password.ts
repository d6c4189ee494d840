import { type Config, type Env, OperatorError } from '../config';
import { createApp } from '../create-app';
import { Accounts } from '../modules/users';
import { askRunningServer } from './control-socket';
import { existingInstallation } from './installation';

export async function resetPassword(env: Env, username: string): Promise<void> {
  const config = existingInstallation(env);
  const answer = config.databaseUrl
    ? undefined
    : await askRunningServer(config.dataDir, 'reset-password', username);
  const password = answer ?? (await resetDirectly(config, username));
  if (!password) throw new OperatorError(`There is no user named ${username}.`);
  console.log(`The new password of ${username} is ${password}`);
}

async function resetDirectly(config: Config, username: string): Promise<string | undefined> {
  const app = await createApp(config);
  try {
    return await app.get(Accounts).resetPasswordOf(username);
  } finally {
    await app.close();
  }
}
