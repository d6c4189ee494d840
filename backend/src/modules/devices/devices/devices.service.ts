import { HARDWARE_PART } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { can, type StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader, Writer, type ListQuery, type Page, type View } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import { Customer } from '../../customers';
import { Software } from '../../products';
import { ActivationCodes } from '../licenses/activation-codes';
import { Seats, type Seat } from '../seats/seats.service';
import { eventsOf, recordEvents } from './device-events';
import type { CreateDeviceDto, DeviceDto, ReissueLicenseDto, UpdateDeviceDto } from './device.dto';
import { Device } from './device.entity';
import { deviceList, deviceView, deviceWithCodeView } from './device.view';
import { warrantyAfter } from './warranty';

/** Heartbeats raise no revision, so a record that is sent back as it was read would otherwise undo the latest. */
const LEFT_TO_THE_MACHINE = Object.fromEntries(
  [...HARDWARE_PART.values, 'ip'].map((field) => [field, undefined]),
);

function viewFor(actor: StaffActor): View<DeviceDto> {
  return can(actor, 'devices.change_device') ? deviceWithCodeView : deviceView;
}

/** The seat that the machine uses, or would use after these changes. */
function seatOf(device: Device, changes: Partial<Device> = {}): Seat | undefined {
  const {
    is_active = device.is_active,
    activated_at = device.activated_at,
    customer_id = device.customer_id,
    software_id = device.software_id,
  } = changes;
  return is_active && activated_at && software_id ? { customer_id, software_id } : undefined;
}

@Injectable()
export class DevicesService {
  private readonly withCode = {
    finish: (device: DeviceDto): DeviceDto => ({
      ...device,
      activation_code: this.codes.open(device.activation_code),
    }),
  };

  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly codes: ActivationCodes,
    private readonly seats: Seats,
  ) {}

  list(actor: StaffActor, query: ListQuery): Promise<Page<DeviceDto>> {
    return this.reader.list({ ...deviceList, view: viewFor(actor) }, query, this.withCode);
  }

  get(actor: StaffActor, id: number): Promise<Json<DeviceDto>> {
    return this.reader.one(viewFor(actor), id, actor.locale, this.withCode);
  }

  create(actor: StaffActor, fields: CreateDeviceDto): Promise<Json<DeviceDto>> {
    return this.writer.create(
      actor,
      viewFor(actor),
      (tx) => tx.insert(Device, this.columnsFor(fields, tx.now)),
      this.withCode,
    );
  }

  /** What a form's or an import's fields become in the table. Columns that they do not name stay undefined. */
  columnsFor(fields: UpdateDeviceDto, now: Date, before?: Device): Partial<Device> {
    const { customer, software, product, activation_code, ...plain } = fields;
    const isNewCode = activation_code && activation_code !== this.codes.open(before?.activation_code);
    return {
      ...plain,
      customer_id: customer,
      software_id: software,
      product_id: product,
      ...warrantyAfter(plain, before),
      ...(before?.last_seen_at && LEFT_TO_THE_MACHINE),
      ...(isNewCode && this.codes.keep(activation_code, now)),
    };
  }

  /** Transfers and deactivations take this road too. */
  update(actor: StaffActor, id: number, fields: UpdateDeviceDto): Promise<Json<DeviceDto>> {
    return this.onDevice(actor, id, async (tx, device) => {
      const values = this.columnsFor(fields, tx.now, device);
      // A code that was issued elsewhere is a fact. It is flagged as overuse, and never refused.
      const issuedElsewhere =
        values.activation_code ?? (device.software_id === null && device.activation_code);
      if (!issuedElsewhere) await this.requireSeat(tx, device, values);
      await this.write(tx, device, values);
    });
  }

  reissue(actor: StaffActor, id: number, fields: ReissueLicenseDto): Promise<Json<DeviceDto>> {
    return this.onDevice(actor, id, async (tx, device) => {
      if (!device.is_active) throw new AppError('device.deactivated');
      if (!device.software_id) throw new AppError('device.no_software');
      const software = await tx.manager.findOneByOrFail(Software, { id: device.software_id });
      const owner = await tx.manager.findOneByOrFail(Customer, { id: device.customer_id });
      const values = { ...fields, ...this.codes.issue(software, owner, device.serial_number, tx.now) };
      await this.requireSeat(tx, device, values);
      await this.write(tx, device, values);
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(Device, id)));
  }

  /** Changes a locked device and adds to its history. Seats are the caller's concern. */
  async write(tx: Tx, device: Device, values: Partial<Device>): Promise<void> {
    const events = eventsOf(device, values);
    await tx.update(device, values);
    recordEvents(tx, events);
  }

  private onDevice(
    actor: StaffActor,
    id: number,
    work: (tx: Tx, device: Device) => Promise<void>,
  ): Promise<Json<DeviceDto>> {
    const change = async (tx: Tx): Promise<void> => work(tx, await tx.lock(Device, id));
    return this.writer.change(actor, viewFor(actor), id, change, this.withCode);
  }

  /** Refuses a change that would make the machine use a seat which it does not hold, when none is left. */
  private async requireSeat(tx: Tx, device: Device, values: Partial<Device>): Promise<void> {
    const held = seatOf(device);
    const wanted = seatOf(device, values);
    if (!wanted || (held?.customer_id === wanted.customer_id && held.software_id === wanted.software_id))
      return;
    const shortage = await this.seats.shortage(tx, wanted);
    if (shortage) throw shortage;
  }
}
