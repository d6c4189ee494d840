import { FIELD_PROBLEMS, MAX_ASSIGNEES, wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { inBatches, loadAll, raw, sql, type Changes, type Database } from '../../../common/records';
import { kinds, type ImportRow } from '../../../common/spreadsheets';
import { isClosed, linkTo, type Order, type Person } from '../../aftersales';
import { nameOfCustomer } from '../../customers';
import { Device } from '../../devices';
import { CustomerFinder } from './customer-finder';
import { groupBy } from './group-by';
import { staffFinder, type StaffFinder } from './name-finder';
import type { OrderCells } from './order-matcher';

type Links = Partial<Pick<Order, 'customer_id' | 'device_id' | 'in_warranty'>>;

const PROBLEMS = {
  noDevice: wording(
    '没有序列号为“{serial}”的设备。请先导入设备，或清空此单元格。',
    'No device has the serial “{serial}”. Import devices first, or clear this cell.',
  ),
  inactive: wording(
    '{name} 的账号已停用，只能负责已结束的工单。',
    'The account of {name} is inactive, so only a closed order can be theirs.',
  ),
};

interface Stored {
  customers: CustomerFinder;
  devices: Map<string | undefined, Device[]>;
  staff: StaffFinder;
}

/** The customers, devices and staff that a file's orders name. */
export class OrderLinks {
  private constructor(
    private readonly stored: Stored,
    private readonly zone: string,
  ) {}

  static async load(
    db: Database,
    rows: ImportRow<OrderCells>[],
    orders: Order[],
    zone: string,
  ): Promise<OrderLinks> {
    const cells = rows.map(({ fields }) => fields);
    const devices = [
      ...(await loadAll(
        db,
        Device,
        'serial_number',
        cells.map(({ device_serial }) => device_serial),
      )),
      ...(await loadAll(
        db,
        Device,
        'id',
        orders.map(({ device_id }) => device_id ?? undefined),
      )),
    ];
    const stored = {
      customers: await CustomerFinder.load(
        db,
        cells.map(({ customer_phone, phone_number }) => customer_phone ?? phone_number),
      ),
      devices: groupBy(devices, ({ serial_number }) => serial_number),
      staff: await staffFinder(db),
    };
    return new OrderLinks(stored, zone);
  }

  /** One for each software that the machine runs. Nothing when the row names none. */
  devicesIn({ device_serial: serial }: Partial<OrderCells>): Device[] | undefined {
    const devices = this.stored.devices.get(serial);
    if (serial && !devices) throw invalid({ device_serial: problem(PROBLEMS.noDevice, { serial }) });
    return devices;
  }

  /** `next` is the order with the row's own values. */
  linksOf(cells: Partial<OrderCells>, next: Order, stored?: Order): Links {
    const { customers } = this.stored;
    const customer_id =
      customers.idOf(cells) ??
      (stored ? stored.customer_id : (customers.withPhone(cells.phone_number)?.id ?? null));
    const devices = this.devicesIn(cells) ?? [];
    const device =
      devices.find(({ id }) => id === stored?.device_id) ??
      devices.find((each) => each.customer_id === customer_id) ??
      devices[0];
    const isAsStored =
      device?.id === stored?.device_id &&
      customer_id === stored?.customer_id &&
      next.created_at === stored.created_at;
    if (!device || isAsStored) return { customer_id };
    // A closed order stays with whoever had the machine then, who need not have it now.
    const owner = isClosed(next.status) && customer_id !== null ? customer_id : device.customer_id;
    const machine = { customer_id: owner, warranty_ends_on: device.warranty_ends_on };
    return {
      device_id: device.id,
      ...linkTo({ customer_id, created_at: next.created_at }, machine, this.zone),
    };
  }

  assigneesOf(order: Order | undefined): Person[] {
    return (order?.served_by_ids ?? []).flatMap((id) =>
      this.stored.staff.items.filter((each) => each.id === id),
    );
  }

  assigneesIn({ served_by }: Partial<OrderCells>, next: Order, present: Person[]): Person[] {
    // Read as the cell was, since a name may itself hold a separator.
    const asExported = kinds.names.read(present.map(({ name }) => name).join('、'), this.zone);
    if (!served_by?.length || String(served_by) === String(asExported)) return present;
    if (served_by.length > MAX_ASSIGNEES)
      throw invalid({ served_by: problem(FIELD_PROBLEMS.notList, { max: MAX_ASSIGNEES }) });
    const { staff } = this.stored;
    const presentIds = present.map(({ id }) => id);
    const people = [...new Set(served_by.map((name) => staff.choose(staff.called(name), presentIds)))];
    const inactive = people.find(
      ({ id, active }) => !active && !presentIds.includes(id) && !isClosed(next.status),
    );
    if (inactive) throw invalid({ served_by: problem(PROBLEMS.inactive, { name: inactive.name }) });
    return people.sort((first, second) => first.id - second.id);
  }
}

/** Gives, for the changes of any of these orders, the names to show in place of ids. */
export async function namerOf(db: Database, all: Changes[]): Promise<(changes: Changes) => Changes> {
  const names = new Map<string, string>();
  const sources = {
    customer_id: `${nameOfCustomer} AS name FROM customers c`,
    device_id: 'serial_number AS name FROM devices',
  };
  for (const [field, source] of Object.entries(sources)) {
    for (const ids of inBatches(
      all.flatMap(({ [field]: change }) => (change ? [change.old, change.new] : [])),
    )) {
      const rows = await db.rows<{ id: number; name: string }>(
        sql`SELECT id, ${raw(source)} WHERE id = ANY(${ids})`,
      );
      for (const { id, name } of rows) names.set(`${field} ${id}`, name);
    }
  }
  return (changes) =>
    Object.fromEntries(
      Object.keys(sources).flatMap((field) => {
        const nameOf = (id: unknown): string | undefined => names.get(`${field} ${String(id)}`);
        const change = changes[field];
        return change ? [[field, { old: nameOf(change.old), new: nameOf(change.new) }]] : [];
      }),
    );
}
