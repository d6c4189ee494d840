import { createCipheriv, createHmac, hash } from 'node:crypto';
import type { Encryption } from '@app/contract';

export interface CodeInputs {
  scheme: Encryption;
  secret: string;
  softwareId: number;
  serial: string;
  phone: string;
  version: string;
}

type Seal = (secret: string, message: string) => Buffer;

const hmacMd5: Seal = (secret, message) => createHmac('md5', secret).update(message).digest();

const aesOfDigest: Seal = (secret, message) =>
  createCipheriv('aes-256-cbc', hash('sha256', secret, 'buffer'), Buffer.alloc(16))
    .setAutoPadding(false)
    .update(hash('sha256', message, 'buffer'));

/** Machines in the field recompute these, so they can never change. Each covers its name, the software and the serial. */
const SCHEMES: Record<Encryption, { seal: Seal; alsoCovers: ('phone' | 'version')[] }> = {
  'md5 no.1': { seal: hmacMd5, alsoCovers: [] },
  'md5 no.2': { seal: hmacMd5, alsoCovers: ['phone'] },
  'md5 no.3': { seal: hmacMd5, alsoCovers: ['phone', 'version'] },
  'aes no.1': { seal: aesOfDigest, alsoCovers: [] },
};

export function activationCodeOf(inputs: CodeInputs): string {
  const { scheme, secret, softwareId, serial } = inputs;
  const { seal, alsoCovers } = SCHEMES[scheme];
  const message = JSON.stringify([
    scheme,
    String(softwareId),
    serial,
    ...alsoCovers.map((name) => inputs[name]),
  ]);
  return seal(secret, message).toString('hex').toUpperCase();
}
