import type { Config, Env } from '../config';
import { createApp } from '../create-app';
import { ACTIONS, type PasswordReset } from './actions';
import { askRunningServer } from './control-socket';
import { existingInstallation } from './installation';

export async function resetPassword(env: Env, reset: PasswordReset): Promise<void> {
  const config = existingInstallation(env);
  console.log(
    (await askRunningServer(config, 'resetPassword', reset)) ?? (await resetDirectly(config, reset)),
  );
}

async function resetDirectly(config: Config, reset: PasswordReset): Promise<string> {
  const app = await createApp(config);
  return ACTIONS.resetPassword(app, reset).finally(() => app.close());
}
