import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from '../../config';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts and signs with keys derived from `APP_SECRET`. */
@Injectable()
export class Secrets {
  private readonly encryptionKey: Buffer;
  private readonly signingKey: Buffer;

  constructor({ appSecret }: Config) {
    const derive = (purpose: string): Buffer =>
      Buffer.from(hkdfSync('sha256', appSecret, 'beamdesk', purpose, 32));
    this.encryptionKey = derive('encryption');
    this.signingKey = derive('signing');
  }

  encrypt(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.encryptionKey, nonce);
    return Buffer.concat([nonce, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString(
      'base64url',
    );
  }

  /** Throws when the text was changed, or encrypted under another secret. */
  decrypt(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64url');
    const decipher = createDecipheriv(CIPHER, this.encryptionKey, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  }

  /** A signature made for one purpose is worthless for another. Check it with `sameSecret`. */
  sign(purpose: string, text: string): string {
    return createHmac('sha256', this.signingKey).update(`${purpose}\n${text}`).digest('base64url');
  }
}
