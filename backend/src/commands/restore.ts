import { openStorage } from '../common/storage';
import { type Config, createDataDir, type Env, OperatorError, readSettings, storeSecret } from '../config';
import { connect, hasEmbeddedDatabase, replaceEmbeddedDatabase } from '../database';
import { assertReplaceable, DATA_EXISTS, loadBackup, verifyBackup } from '../modules/operations';

export async function restore(env: Env, file: string, overwrite: boolean): Promise<void> {
  const settings = readSettings(env);
  const { appSecret, createdAt } = await verifyBackup(file);
  if (env.APP_SECRET && env.APP_SECRET !== appSecret) {
    throw new OperatorError(
      'APP_SECRET is not the secret that this backup was made under. Unset it, and the right one is put in DATA_DIR/app-secret.',
    );
  }
  const config: Config = { ...settings, appSecret };
  const storage = await openStorage(config);

  const load = async (target: Config): Promise<void> => {
    const source = await connect(target);
    try {
      if (target.databaseUrl) await assertReplaceable(source, overwrite);
      createDataDir(config.dataDir);
      await loadBackup(file, source, storage);
    } finally {
      await source.destroy();
    }
  };

  if (config.databaseUrl) {
    await load(config);
  } else {
    if (hasEmbeddedDatabase(config.dataDir) && !overwrite) throw new OperatorError(DATA_EXISTS);
    createDataDir(config.dataDir);
    await replaceEmbeddedDatabase(config.dataDir, (dataDir) => load({ ...config, dataDir }));
  }
  if (!env.APP_SECRET) storeSecret(config.dataDir, appSecret);
  console.log(`Restored the backup made at ${createdAt}.`);
}
