import { type Config, type Env, OperatorError, readSettings } from '../config';
import { hasEmbeddedDatabase } from '../database';

/** The settings of an installation that exists already. Unlike `loadConfig`, this creates nothing. */
export function existingInstallation(env: Env): Config {
  const { appSecret, ...settings } = readSettings(env);
  if (!settings.databaseUrl && !hasEmbeddedDatabase(settings.dataDir)) {
    throw new OperatorError(
      `There is no installation in ${settings.dataDir}. Check DATA_DIR or DATABASE_URL.`,
    );
  }
  if (!appSecret) throw new OperatorError(`APP_SECRET is not set, and ${settings.dataDir} holds none.`);
  return { ...settings, appSecret, logLevel: 'silent' };
}
