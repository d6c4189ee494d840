import { FIELD_PROBLEMS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { invalid } from '../../../common/errors';
import { Editable } from '../../../common/fields';
import { loadAll, Database } from '../../../common/records';
import type { Import, ImportDescription, ImportPlan, ImportRow } from '../../../common/spreadsheets';
import { CreateDeviceDto, Device, DevicesService, eventsOf, recordEvents } from '../../devices';
import { deviceSheet } from '../sheets/device.sheet';
import { CustomerFinder, type OfCustomer } from './customer-finder';
import { groupBy } from './group-by';
import { productFinder, softwareFinder, softwareIn, type OfSoftware } from './name-finder';

type Fields = Omit<CreateDeviceDto, 'customer' | 'software' | 'product'> &
  OfCustomer &
  OfSoftware & { product_name: string };

export const DEVICE_IMPORT: ImportDescription = {
  sheet: deviceSheet,
  entity: Device,
  rules: Editable(CreateDeviceDto),
  needed: [['serial_number']],
  required: ['serial_number'],
  permissions: { add: 'devices.add_device', change: 'devices.change_device' },
};

const WHICH_SOFTWARE = wording(
  '这个序列号下有多个软件的记录，请填写软件。',
  'This serial is stored with more than one software. Name the software.',
);

/** Of the devices with a row's serial, the one that it means. An empty cell keeps the stored software. */
function deviceMeant(sameSerial: Device[], softwareId: number | undefined): Device | undefined {
  const exact = sameSerial.find(({ software_id }) => software_id === (softwareId ?? null));
  if (exact || softwareId !== undefined) return exact;
  if (sameSerial.length > 1) throw invalid({ software_name: WHICH_SOFTWARE });
  return sameSerial[0];
}

@Injectable()
export class DeviceImport implements Import<Fields, Device> {
  readonly description = DEVICE_IMPORT;

  constructor(
    private readonly db: Database,
    private readonly devices: DevicesService,
  ) {}

  async plan(rows: ImportRow<Fields>[], plan: ImportPlan<Fields, Device>): Promise<void> {
    const column = <Field extends keyof Fields>(field: Field): Partial<Fields>[Field][] =>
      rows.map(({ fields }) => fields[field]);
    const customers = await CustomerFinder.load(this.db, column('customer_phone'), column('customer_name'));
    const software = await softwareFinder(this.db);
    const products = await productFinder(this.db);
    const found = await loadAll(this.db, Device, 'serial_number', column('serial_number'));
    const stored = groupBy(found, ({ serial_number }) => serial_number);
    const withoutSoftware = new Set(
      rows.flatMap(({ fields }) => (fields.software_name ? [] : [fields.serial_number])),
    );
    const events: ReturnType<typeof eventsOf> = [];

    await plan.each(rows, (row) => {
      const { customer_phone, customer_name, software_name, software_version, product_name, ...fields } =
        row.fields;
      const { serial_number } = fields;
      if (!serial_number) throw invalid({ serial_number: FIELD_PROBLEMS.required });
      const sameSerial = stored.get(serial_number) ?? [];
      const meant = softwareIn(software, { software_name, software_version });
      const softwareId =
        meant &&
        software.choose(
          meant,
          sameSerial.map(({ software_id }) => software_id),
        ).id;
      // As in registering, a device that was entered without software takes the first that is named for it.
      const device =
        deviceMeant(sameSerial, softwareId) ??
        (withoutSoftware.has(serial_number)
          ? undefined
          : sameSerial.find(({ software_id }) => software_id === null));
      const key = `${softwareId ?? device?.software_id ?? ''} ${serial_number}`;
      if (plan.isRepeat(row, key, ['software_name', 'software_version'])) return;

      const links = {
        customer: customers.idOf({ customer_phone, customer_name }, device?.customer_id),
        software: softwareId,
        product: product_name
          ? products.choose(products.called(product_name), [device?.product_id]).id
          : undefined,
      };
      if (!device) {
        if (!links.customer) throw invalid({ customer_phone: FIELD_PROBLEMS.required });
        plan.create(row, () => this.devices.columnsFor({ ...fields, ...links }, plan.context.now));
        return;
      }
      // Whoever may not see a code must not learn from a preview whether they guessed it.
      const before = plan.mayChange ? device : Object.assign(new Device(), device, { activation_code: null });
      const values = this.devices.columnsFor(
        { ...plan.differences(fields, device), ...links },
        plan.context.now,
        before,
      );
      events.push(...eventsOf(device, values));
      plan.update(row, device, values);
    });

    plan.afterwards(events, recordEvents);
  }
}
