import { createHmac } from 'node:crypto';

const WEBHOOK_PREFIX = 'whsec_';

function hmac(key: string | Buffer, message: string): string {
  return createHmac('sha256', key).update(message).digest('base64');
}

export function dingtalkSignature(secret: string, milliseconds: number): string {
  return hmac(secret, `${milliseconds}\n${secret}`);
}

/** Feishu makes the key of what DingTalk signs, and signs nothing with it. */
export function feishuSignature(secret: string, seconds: number): string {
  return hmac(`${seconds}\n${secret}`, '');
}

/** The key in a Standard Webhooks secret, if it is one: `whsec_` and the Base64 of 24 to 64 bytes. */
export function webhookKey(secret: string): Buffer | undefined {
  const key = Buffer.from(secret.slice(WEBHOOK_PREFIX.length), 'base64');
  return secret === WEBHOOK_PREFIX + key.toString('base64') && key.length >= 24 && key.length <= 64
    ? key
    : undefined;
}

export function webhookSignature(secret: string, id: string, seconds: number, body: string): string {
  return `v1,${hmac(webhookKey(secret) as Buffer, `${id}.${seconds}.${body}`)}`;
}
