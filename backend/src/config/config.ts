import type { Level } from 'pino';

export interface WechatApp {
  readonly appId: string;
  readonly secret: string;
}

export interface S3Settings {
  readonly bucket: string;
  readonly region: string;
  readonly endpoint?: string;
  readonly forcePathStyle: boolean;
  readonly credentials: { readonly accessKeyId: string; readonly secretAccessKey: string };
}

/** The checked settings. The class is the injection token; `loadConfig` makes the value. */
export class Config {
  readonly port: number;
  readonly host: string;
  /** An absolute path. */
  readonly dataDir: string;
  /** Unset for the embedded database. */
  readonly databaseUrl?: string;
  readonly databasePoolSize: number;
  /** An origin, with no trailing slash. */
  readonly publicUrl?: string;
  /** As Express takes its `trust proxy` setting. */
  readonly trustProxy: false | number | string[];
  readonly timeZone: string;
  readonly adminPassword?: string;
  readonly appSecret: string;
  readonly logLevel: Level | 'silent';
  readonly metricsToken?: string;
  /** Lower-case host names and addresses that notices may be sent to although they are internal. */
  readonly outgoingHosts: string[];
  readonly wechat: {
    readonly apiUrl: string;
    readonly mini?: WechatApp;
    readonly oa?: WechatApp;
    readonly web?: WechatApp;
  };
  readonly s3?: S3Settings;
  /** Where automatic backups go, and how many daily ones stay. Keeping none switches them off. */
  readonly backups: { readonly directory: string; readonly keep: number };
}
