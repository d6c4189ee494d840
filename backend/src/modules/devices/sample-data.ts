import type { INestApplicationContext } from '@nestjs/common';
import { DateTime } from 'luxon';
import type { Actor, StaffActor } from '../../common/access';
import { DAY, MINUTE } from '../../common/clock';
import { Database, sql } from '../../common/records';
import { Dice, type Seeder } from '../../common/samples';
import { Customer } from '../customers';
import { ProductOrdersService, Software } from '../products';
import { DevicesService } from './devices/devices.service';
import { Heartbeats } from './machines/heartbeats.service';
import type { HeartbeatDto } from './machines/machine.dto';
import { Registration } from './machines/registration.service';

const NAMES = ['一号线', '二号线', '三号线', '装配车间', '打样间', '新厂房', null];
const MACHINES_BY_CUSTOMER = [4, 2, 3, 1, 2, 2];
const OWNERS = 30;

/** One customer's purchase of one software. */
interface Sale {
  owner: Customer;
  software: Software;
  /** The products that run it. */
  models: number[];
}

class SampleFleet {
  private readonly db: Database;
  private readonly dice = new Dice(11);
  private count = 0;

  constructor(
    private readonly app: INestApplicationContext,
    private readonly admin: StaffActor,
  ) {
    this.db = app.get(Database);
  }

  async sell({ owner, software }: Sale, quantity: number): Promise<void> {
    const order = { customer: owner.id, software: software.id, quantity, remark: '示例数据' };
    await this.db.transaction({ ...this.admin, at: owner.created_at }, (tx) =>
      this.app.get(ProductOrdersService).add(tx, order),
    );
  }

  /** Staff enter the machine, and it registers and reports. The first one has its disk replaced. */
  async deliver(sale: Sale, name: string | null): Promise<void> {
    const number = ++this.count;
    const age = number === 1 ? 300 : 120 + this.dice.below(330);
    const at = this.daysAgo(age);
    const delivery = DateTime.fromJSDate(at, { zone: 'utc' });
    const serial_number = `LS${delivery.toFormat('yyMM')}-${1000 + number * 7}`;
    const created = await this.app.get(DevicesService).create(
      { ...this.admin, at },
      {
        serial_number,
        name,
        customer: sale.owner.id,
        software: sale.software.id,
        product: sale.models[(number - 1) % sale.models.length],
        delivered_on: delivery.toISODate(),
        warranty_months: number === 1 ? 12 : this.dice.pick([6, 12, 12, 24]),
      },
    );
    const { id } = created.parse();
    if (number % 17 === 0) return;

    await this.register(sale, serial_number, this.daysAgo(age - 1));
    const serial = (prefix: string): string => `${prefix}${10_000_000 + this.dice.below(90_000_000)}`;
    const hardware = {
      cpu_sn: serial('CPU'),
      disk_sn: serial('SSD'),
      camera_sn: serial('CAM'),
      plc_sn: serial('PLC'),
    };
    await this.beat(id, new Date(this.daysAgo(age - 1).getTime() + MINUTE), hardware);
    if (number % 12 === 1) await this.beat(id, this.daysAgo(20), { disk_sn: serial('SSD') });
    const running = number === 1 || this.dice.percent(60);
    await this.beat(id, this.daysAgo(running ? 0 : this.dice.below(400) / 30), {});
    if (number % 23 === 0) {
      await this.app
        .get(DevicesService)
        .update({ ...this.admin, at: this.daysAgo(0) }, id, { is_active: false });
    }
  }

  async register({ owner, software }: Sale, serial: string, at: Date): Promise<void> {
    const machine: Actor = { kind: 'visitor', ip: '', locale: this.admin.locale, at };
    await this.db.transaction(machine, (tx) =>
      this.app.get(Registration).activate(tx, owner, software.id, serial),
    );
  }

  daysAgo(days: number): Date {
    return new Date(this.db.now.getTime() - days * DAY);
  }

  private async beat(id: number, at: Date, hardware: HeartbeatDto): Promise<void> {
    const ip = `203.0.113.${10 + id}`;
    await this.app.get(Heartbeats).beat({ kind: 'device', id, ip, locale: this.admin.locale, at }, hardware);
  }
}

/** Invented machines. The first customer has seats to spare, and the second has a machine waiting for one. */
export const seedDevices: Seeder = async (app, admin) => {
  const db = app.get(Database);
  const byId = { order: { id: 'ASC' } } as const;
  const owners = await db.manager.find(Customer, { ...byId, take: OWNERS });
  const programs = await db.manager.find(Software, { ...byId, where: { is_active: true } });
  const fleet = new SampleFleet(app, admin);

  for (const [index, owner] of owners.entries()) {
    const software = programs[index % programs.length];
    if (!software) return;
    const models = await db.value<number[]>(sql`
      SELECT array_to_json(ARRAY(
        SELECT DISTINCT product_id FROM product_file_links JOIN product_files f ON f.id = file_id
        WHERE f.software_id = ${software.id} ORDER BY product_id))`);
    const sale = { owner, software, models };
    const machines = MACHINES_BY_CUSTOMER[index % MACHINES_BY_CUSTOMER.length] ?? 1;
    await fleet.sell(sale, machines + (index % 3 === 0 ? 2 : 0));
    for (let n = 0; n < machines; n++) await fleet.deliver(sale, NAMES[(index + n) % NAMES.length] ?? null);
    if (index === 1) await fleet.register(sale, 'LS-NEW-2001', fleet.daysAgo(0.2));
  }
};
