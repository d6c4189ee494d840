import { hash, sign } from 'node:crypto';
import { HARDWARE_PART } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { DAY } from '../../../common/clock';
import { sameSecret, Secrets } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import { Database } from '../../../common/records';
import { Config } from '../../../config';
import { Device } from '../devices/device.entity';
import { LicenseFile } from './license-file';
import { LicenseKey } from './license-key';

const LINK_LIFE = DAY;

/** A licence is never stored: it is the device's present state, signed. */
@Injectable()
export class Licenses {
  constructor(
    private readonly db: Database,
    private readonly key: LicenseKey,
    private readonly secrets: Secrets,
    private readonly config: Config,
  ) {}

  /** `v1.<payload>.<signature>`. Call it outside any transaction. */
  async of(device: Device): Promise<string> {
    if (!device.is_active || !device.activated_at || !device.software_id)
      throw new AppError('device.no_license');
    const { privateKey, published } = await this.key.get();
    const hardware = HARDWARE_PART.values.flatMap((part) => {
      const serial = device[part];
      return serial ? [[part, hash('sha256', serial)] as const] : [];
    });
    const payload = {
      kid: published.key_id,
      software: device.software_id,
      serial: device.serial_number,
      customer: device.customer_id,
      issued: device.activated_at,
      expires: device.license_expires_on && this.endOf(device.license_expires_on),
      hardware: Object.fromEntries(hardware),
    };
    const signed = `v1.${Buffer.from(JSON.stringify(payload)).toString('base64url')}`;
    return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  async file(which: { id: number; customer_id?: number }): Promise<LicenseFile> {
    const device = await this.db.manager.findOneBy(Device, which);
    if (!device) throw new AppError('record.not_found');
    return new LicenseFile(device.serial_number, await this.of(device));
  }

  /**
   * A link to the file that needs no login, because WeChat hands downloads to a browser that lacks its cookies.
   * It names the owner, so it ends with a transfer.
   */
  link(id: number, customerId: number): string {
    const grant = [id, customerId, this.db.now.getTime() + LINK_LIFE].join('.');
    return `/api/device-licenses/${grant}.${this.secrets.sign('license link', grant)}/`;
  }

  fileByLink(ticket: string): Promise<LicenseFile> {
    const [, grant = '', signature = ''] = /^([\d.]+)\.([\w-]+)$/.exec(ticket) ?? [];
    const [id = 0, customer_id = 0, expires = 0] = grant.split('.').map(Number);
    if (!sameSecret(signature, this.secrets.sign('license link', grant)) || expires < this.db.now.getTime()) {
      throw new AppError('record.not_found');
    }
    return this.file({ id, customer_id });
  }

  private endOf(day: string): Date {
    return DateTime.fromISO(day, { zone: this.config.timeZone }).plus({ days: 1 }).toJSDate();
  }
}
