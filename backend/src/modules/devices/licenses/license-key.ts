import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { hashOf, Secrets } from '../../../common/crypto';
import { Database, sql } from '../../../common/records';
import type { LicenseKeyDto } from './license.dto';

interface KeyPair {
  privateKey: KeyObject;
  published: LicenseKeyDto;
}

/** The installation's one signing key. Machines carry its public half, so it never changes. */
@Injectable()
export class LicenseKey implements OnApplicationBootstrap {
  private pair?: KeyPair;

  constructor(
    private readonly db: Database,
    private readonly secrets: Secrets,
  ) {}

  /** Made at the first start, so that every backup has it. */
  async onApplicationBootstrap(): Promise<void> {
    if (!(await this.db.row(sql`SELECT FROM license_keys`))) await this.get();
  }

  /** Call it outside any transaction. */
  async get(): Promise<KeyPair> {
    return (this.pair ??= await this.load());
  }

  private async load(): Promise<KeyPair> {
    const fresh = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    // The update changes nothing. It makes the statement return the key that was there first.
    const sealed = await this.db.value<string>(sql`
      INSERT INTO license_keys (id, private_key) VALUES (1, ${this.secrets.encrypt(fresh.toString())})
      ON CONFLICT (id) DO UPDATE SET id = 1 RETURNING private_key`);
    const privateKey = createPrivateKey(this.secrets.decrypt(sealed));
    const publicKey = createPublicKey(privateKey);
    const raw = publicKey.export({ format: 'jwk' }).x as string;
    const public_key = publicKey.export({ type: 'spki', format: 'pem' }).toString();
    return {
      privateKey,
      published: { algorithm: 'Ed25519', key_id: hashOf(raw).slice(0, 16), public_key, raw },
    };
  }
}
