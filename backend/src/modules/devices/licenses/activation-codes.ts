import { Injectable } from '@nestjs/common';
import { Secrets } from '../../../common/crypto';
import type { Customer } from '../../customers';
import { SoftwareService, type Software } from '../../products';
import type { Device } from '../devices/device.entity';
import { activationCodeOf } from './activation-scheme';

export type Activation = Pick<Device, 'activation_code' | 'activated_at'>;

/** A code is a machine's credential, so it is stored encrypted. */
@Injectable()
export class ActivationCodes {
  constructor(
    private readonly secrets: Secrets,
    private readonly software: SoftwareService,
  ) {}

  issue(software: Software, owner: Customer, serial: string, now: Date): Activation {
    const code = activationCodeOf({
      scheme: software.encryption,
      secret: this.software.secretOf(software),
      softwareId: software.id,
      serial,
      phone: owner.phone_number,
      version: software.version,
    });
    return this.keep(code, now);
  }

  keep(code: string, now: Date): Activation {
    return { activation_code: this.secrets.encrypt(code), activated_at: now };
  }

  open(sealed: string | null | undefined): string | null {
    return sealed ? this.secrets.decrypt(sealed) : null;
  }
}
