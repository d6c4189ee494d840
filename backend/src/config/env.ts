import { IANAZone } from 'luxon';
import { z } from 'zod';
import { OperatorError } from './operator-error';

export type Env = Record<string, string | undefined>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

/** Settings that mean nothing apart. */
const GROUPS = [
  ['WECHAT_MINI_APP_ID', 'WECHAT_MINI_SECRET'],
  ['WECHAT_OA_APP_ID', 'WECHAT_OA_SECRET'],
  ['WECHAT_WEB_APP_ID', 'WECHAT_WEB_SECRET'],
  ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
] as const;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && +text >= min && +text <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number);
}

function listOf(item: z.ZodType, error: string): z.ZodType<string[], string> {
  return z
    .string()
    .transform((text) => text.split(',').map((part) => part.trim().toLowerCase()))
    .refine((parts) => parts.every((part) => item.safeParse(part).success), { error });
}

const optionalText = z.string().optional();
const httpUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true })
  .transform((url) => url.replace(/\/+$/, ''));
// A subnet of /0 would let anyone name their own address.
const proxy = z
  .union([z.enum(['loopback', 'linklocal', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])
  .refine((address) => !address.endsWith('/0'));
const host = z.union([z.string().regex(/^[\w.-]+$/), z.ipv6()]);
const PROXY_ERROR =
  'must be false, a number of proxies, or their addresses, subnets or "loopback", with commas';

const schema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(4, 500).default(10),
  PUBLIC_URL: httpUrl
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, {
      error: 'must have no path, like https://service.example.com',
    })
    .transform((url) => new URL(url).origin)
    .optional(),
  TRUST_PROXY: z
    .union(
      [z.literal('false').transform(() => false as const), wholeNumber(0, 10), listOf(proxy, PROXY_ERROR)],
      {
        error: PROXY_ERROR,
      },
    )
    .default(['loopback']),
  TIME_ZONE: z
    .string()
    .refine(
      (zone) => /^[a-z]/i.test(zone) && IANAZone.isValidZone(zone),
      'must name a zone, like Asia/Shanghai',
    )
    .default('Asia/Shanghai'),
  ADMIN_PASSWORD: optionalText,
  APP_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  OUTGOING_HOSTS: listOf(host, 'must be host names or addresses without ports, with commas').default([]),
  WECHAT_API_URL: httpUrl.default('https://api.weixin.qq.com'),
  WECHAT_MINI_APP_ID: optionalText,
  WECHAT_MINI_SECRET: optionalText,
  WECHAT_OA_APP_ID: optionalText,
  WECHAT_OA_SECRET: optionalText,
  WECHAT_WEB_APP_ID: optionalText,
  WECHAT_WEB_SECRET: optionalText,
  S3_BUCKET: optionalText,
  S3_ACCESS_KEY_ID: optionalText,
  S3_SECRET_ACCESS_KEY: optionalText,
  S3_REGION: z.string().default('us-east-1'),
  S3_ENDPOINT: httpUrl.optional(),
  S3_FORCE_PATH_STYLE: z.stringbool('must be true or false').default(false),
  BACKUP_DIR: optionalText,
  BACKUP_KEEP: wholeNumber(0, 3650).optional(),
});

/** Checks the environment, in which an empty value counts as unset, and names every setting that is wrong. */
export function parseEnv(env: Env): z.output<typeof schema> {
  const { data, error } = schema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  const problems = [
    ...(error?.issues ?? []).map(({ path, message }) => `${String(path[0])} ${message}.`),
    ...GROUPS.flatMap((group) => {
      const given = group.find((name) => env[name]);
      return given
        ? group.filter((name) => !env[name]).map((name) => `${name} is needed with ${given}.`)
        : [];
    }),
  ];
  if (!data || problems.length > 0) throw new OperatorError(problems.join('\n'));
  return data;
}
