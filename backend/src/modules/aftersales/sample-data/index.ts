import type { StaffActor } from '../../../common/access';
import { DAY, HOUR } from '../../../common/clock';
import { Database, sql } from '../../../common/records';
import { Dice, type Seeder } from '../../../common/samples';
import { CalendarService } from '../../calendar';
import { Customer } from '../../customers';
import { SavedReply } from '../saved-replies/saved-reply.entity';
import { sampleSignature } from './drawings';
import { FAULTS, REPLIES, type SampleFault } from './faults';
import { playOrder, type Cast, type Plot } from './order-story';

const PAST_ORDERS = 110;

/** Today's desk: how many hours ago each open order came in, how far it is, and by which road. */
const OPEN_ORDERS: [hoursAgo: number, Plot['stage'], Plot['source']][] = [
  [150, 'visit', 'staff'],
  [120, 'waiting', 'portal'],
  [75, 'visit', 'label'],
  [52, 'visit', 'staff'],
  [47, 'waiting', 'label'],
  [28, 'visit', 'portal'],
  [23, 'visit', 'staff'],
  [6, 'new', 'staff'],
  [3, 'visit', 'portal'],
  [2, 'new', 'website'],
  [1, 'new', 'portal'],
  [0.5, 'new', 'label'],
];

/** Days ago on which the first machine broke down, which is often enough to raise the warning. */
const REPEATED_FAULTS = [70, 33];

/** A year of invented orders. */
export const seedOrders: Seeder = async (app, admin) => {
  const db = app.get(Database);
  const dice = new Dice(11);
  const staffIn = async (role: string): Promise<StaffActor[]> =>
    (
      await db.rows<{ id: number; username: string }>(
        sql`SELECT id, username FROM users WHERE ${role} = ANY(groups) ORDER BY id`,
      )
    ).map((user) => ({ ...admin, ...user }));
  const [manager = admin] = await staffIn('service_manager');
  const engineers = await staffIn('engineer');
  const customers = await db.manager.find(Customer, { order: { id: 'ASC' } });
  const devices = await db.rows<{ id: number; customer_id: number; since: Date; model: string }>(sql`
    SELECT d.id, d.customer_id, coalesce(d.delivered_on, d.created_at) AS since, coalesce(p.name, '') AS model
    FROM devices d LEFT JOIN product_displays p ON p.id = d.product_id ORDER BY d.id`);
  const cast: Cast = {
    app,
    dice,
    manager,
    schedule: await app.get(CalendarService).schedule(db),
    signature: await sampleSignature(),
  };
  const ago = (span: number): Date => new Date(db.now.getTime() - span);

  const onTheDesk = new Set([FAULTS[0]]);

  function plot(at: Date, stage: Plot['stage'], source: Plot['source']): Plot {
    const device = dice.pick(devices.filter(({ since }) => since < at));
    const faults = FAULTS.filter((fault) => fault.models?.test(device.model) ?? true);
    const isOpen = stage !== 'done' && stage !== 'cancelled';
    const fault = (isOpen && faults.find((each) => !onTheDesk.has(each))) || dice.pick(faults);
    if (isOpen) onTheDesk.add(fault);
    const customer = customers.find(({ id }) => id === device.customer_id) as Customer;
    return { at, stage, source, customer, deviceId: device.id, engineer: dice.pick(engineers), fault };
  }

  /** The demo's own logins, the first customer and the first engineer, meet at the first machine. */
  const onFirstMachine = (at: Date, stage: Plot['stage'], fault?: SampleFault): Plot => ({
    at,
    stage,
    source: 'portal',
    customer: customers[0] as Customer,
    deviceId: devices[0]?.id,
    engineer: engineers[0] ?? admin,
    fault: fault as SampleFault,
  });

  const duringWork = (daysAgo: number): Date =>
    cast.schedule.time.add(ago(daysAgo * DAY), 60 + dice.below(7 * 3600));

  const plots = [
    ...Array.from({ length: PAST_ORDERS }, () => {
      const at = duringWork(9 + Math.min(dice.below(350), dice.below(500)));
      return dice.percent(7)
        ? plot(at, 'cancelled', 'portal')
        : plot(at, 'done', dice.pick(['staff', 'staff', 'portal', 'portal', 'label'] as const));
    }),
    ...REPEATED_FAULTS.map((daysAgo, index) => onFirstMachine(duringWork(daysAgo), 'done', FAULTS[index])),
    ...OPEN_ORDERS.map(([hours, stage, source]) => plot(ago(hours * HOUR), stage, source)),
    onFirstMachine(ago(5 * HOUR), 'visit', FAULTS[0]),
  ];
  for (const each of plots.sort((a, b) => a.at.getTime() - b.at.getTime())) await playOrder(cast, each);
  await db.transaction(manager, async (tx) => {
    for (const [title, body] of Object.entries(REPLIES)) await tx.insert(SavedReply, { title, body });
  });
};
