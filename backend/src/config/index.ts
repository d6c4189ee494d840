export { Config, type S3Settings } from './config';
export { ConfigModule } from './config.module';
export { createDataDir, storeSecret } from './data-dir';
export type { Env } from './env';
export { loadConfig, readSettings, type Settings } from './load-config';
export { OperatorError } from './operator-error';
export { VERSION } from './version';
