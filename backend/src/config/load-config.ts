import { join, resolve } from 'node:path';
import type { Config, WechatApp } from './config';
import { generateSecret, readStoredSecret } from './data-dir';
import { type Env, parseEnv } from './env';

/** The settings before a secret has been generated. */
export type Settings = Omit<Config, 'appSecret'> & { appSecret?: string };

/** Reads the settings and writes nothing. */
export function readSettings(env: Env): Settings {
  const values = parseEnv(env);
  const dataDir = resolve(values.DATA_DIR);
  const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = values;
  return {
    port: values.PORT,
    host: values.HOST,
    dataDir,
    databaseUrl: values.DATABASE_URL,
    databasePoolSize: values.DATABASE_URL ? values.DATABASE_POOL_SIZE : 1,
    publicUrl: values.PUBLIC_URL,
    trustProxy: values.TRUST_PROXY,
    timeZone: values.TIME_ZONE,
    adminPassword: values.ADMIN_PASSWORD,
    appSecret: values.APP_SECRET ?? readStoredSecret(dataDir),
    logLevel: values.LOG_LEVEL,
    metricsToken: values.METRICS_TOKEN,
    outgoingHosts: values.OUTGOING_HOSTS,
    wechat: {
      apiUrl: values.WECHAT_API_URL,
      mini: wechatApp(values.WECHAT_MINI_APP_ID, values.WECHAT_MINI_SECRET),
      oa: wechatApp(values.WECHAT_OA_APP_ID, values.WECHAT_OA_SECRET),
      web: wechatApp(values.WECHAT_WEB_APP_ID, values.WECHAT_WEB_SECRET),
    },
    s3:
      bucket && accessKeyId && secretAccessKey
        ? {
            bucket,
            region: values.S3_REGION,
            endpoint: values.S3_ENDPOINT,
            forcePathStyle: values.S3_FORCE_PATH_STYLE,
            credentials: { accessKeyId, secretAccessKey },
          }
        : undefined,
    backups: {
      directory: resolve(values.BACKUP_DIR ?? join(dataDir, 'backups')),
      keep: values.BACKUP_KEEP ?? (values.DATABASE_URL ? 0 : 7),
    },
  };
}

/** Reads the settings, and generates a secret into the data folder when there is none. */
export function loadConfig(env: Env): Config {
  const settings = readSettings(env);
  return { ...settings, appSecret: settings.appSecret ?? generateSecret(settings.dataDir) };
}

function wechatApp(appId?: string, secret?: string): WechatApp | undefined {
  return appId && secret ? { appId, secret } : undefined;
}
