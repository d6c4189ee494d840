import { unescape } from 'node:querystring';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Credentials, type DeviceIdentity } from '../../../common/access';
import { RateLimits } from '../../../common/attempts';
import { HOUR } from '../../../common/clock';
import { sameSecret } from '../../../common/crypto';
import { Database, raw, sql } from '../../../common/records';
import { serialRule } from '../devices/device.dto';
import { LICENSED } from '../devices/device.view';
import { ActivationCodes } from '../licenses/activation-codes';

/** An imported code may be short enough to guess. Those that are issued here have 128 bits or more. */
const GUESSABLE_BELOW = 20;
const SHORT_CODE_CALLS = { name: 'short activation code', calls: 120, per: HOUR };

/** Recognises `Authorization: Device <percent-encoded serial>:<activation code>`. */
@Injectable()
export class DeviceCheck {
  constructor(
    private readonly db: Database,
    private readonly codes: ActivationCodes,
    private readonly rates: RateLimits,
    credentials: Credentials,
  ) {
    credentials.register('device', (request) => this.deviceOf(request));
  }

  private async deviceOf(request: Request): Promise<DeviceIdentity | undefined> {
    const [, encoded = '', code = ''] =
      /^Device ([^:]+):(.+)$/i.exec(request.headers.authorization ?? '') ?? [];
    const serial = unescape(encoded).trim();
    if (serialRule.check(serial)) return undefined;
    const candidates = await this.db.rows<{ id: number; activation_code: string }>(
      sql`SELECT id, activation_code FROM devices d WHERE serial_number = ${serial} AND ${raw(LICENSED)} ORDER BY id`,
    );
    if (candidates.length > 0 && code.length < GUESSABLE_BELOW)
      await this.rates.count(SHORT_CODE_CALLS, serial);
    const device = candidates.find((each) =>
      sameSecret(code, this.codes.open(each.activation_code) as string),
    );
    return device && { kind: 'device', id: device.id };
  }
}
