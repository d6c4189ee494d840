import { FIELD_PROBLEMS } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../../common/access';
import { AppError, invalid } from '../../../common/errors';
import { Database, type Tx } from '../../../common/records';
import { AuthCodes, type Customer } from '../../customers';
import { Software } from '../../products';
import { recordEvents } from '../devices/device-events';
import { Device } from '../devices/device.entity';
import { DevicesService } from '../devices/devices.service';
import { ActivationCodes } from '../licenses/activation-codes';
import { Licenses } from '../licenses/licenses.service';
import { Seats } from '../seats/seats.service';
import type { RegisterDeviceDto, RegistrationDto } from './machine.dto';

@Injectable()
export class Registration {
  constructor(
    private readonly db: Database,
    private readonly authCodes: AuthCodes,
    private readonly codes: ActivationCodes,
    private readonly devices: DevicesService,
    private readonly licenses: Licenses,
    private readonly seats: Seats,
  ) {}

  async register(actor: Actor, request: RegisterDeviceDto): Promise<RegistrationDto> {
    const owner = await this.authCodes.verify(actor, request.phone_number, request.auth_code);
    const device = await this.db.transaction(actor, (tx) =>
      this.activate(tx, owner, request.software, request.serial_number),
    );
    if (device instanceof AppError) throw device;
    return {
      company_name: owner.company_name,
      phone_number: owner.phone_number,
      activation_code: this.codes.open(device.activation_code) as string,
      license: await this.licenses.of(device),
      license_url: this.licenses.link(device.id, owner.id),
    };
  }

  /** The refusal for want of a seat is returned and not thrown, so that the note of it is committed. */
  async activate(
    tx: Tx,
    owner: Customer,
    software_id: number,
    serial_number: string,
  ): Promise<Device | AppError> {
    const software = await tx.manager.findOneBy(Software, { id: software_id });
    if (!software) throw invalid({ software: FIELD_PROBLEMS.noSuchRecord });
    const known = await this.lockKnown(tx, owner, software_id, serial_number);
    if (known?.activation_code) {
      await this.devices.write(tx, known, { software_id });
      return known;
    }
    if (!software.is_active) throw new AppError('device.software_withdrawn');

    const seat = { customer_id: owner.id, software_id };
    const shortage = await this.seats.shortage(tx, seat);
    if (shortage) {
      this.seats.noteRefusal(tx, seat, serial_number);
      return shortage;
    }
    const values = { ...seat, ...this.codes.issue(software, owner, serial_number, tx.now) };
    if (known) {
      await this.devices.write(tx, known, values);
      return known;
    }
    const device = await tx.insert(Device, { ...values, serial_number });
    recordEvents(tx, [{ device_id: device.id, kind: 'activated' }]);
    return device;
  }

  /** The customer's own row for this machine: the one with this software, or else one entered with none. */
  private async lockKnown(
    tx: Tx,
    owner: Customer,
    softwareId: number,
    serial: string,
  ): Promise<Device | undefined> {
    // A row that does not exist yet cannot be locked, so registrations of one serial take turns on its name.
    tx.takeTurn(`serial ${serial}`);
    const rows = await tx.manager.find(Device, {
      where: { serial_number: serial },
      lock: { mode: 'for_no_key_update' },
    });
    const own = rows.filter((row) => row.customer_id === owner.id);
    const known =
      rows.find((row) => row.software_id === softwareId) ?? own.find((row) => row.software_id === null);
    if (known ? !own.includes(known) : own.length === 0 && rows.length > 0)
      throw new AppError('device.serial_taken');
    if (known?.is_active === false) throw new AppError('device.deactivated');
    return known;
  }
}
