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

/** Today's desk: how many hours ago each open order came in, and how far it is. */
const OPEN_ORDERS: [hoursAgo: number, Plot['stage']][] = [
  [150, 'visit'],
  [120, 'waiting'],
  [98, 'new'],
  [75, 'visit'],
  [52, 'visit'],
  [47, 'waiting'],
  [28, 'visit'],
  [23, 'visit'],
  [6, 'new'],
  [3, 'visit'],
  [2, 'new'],
  [0.5, 'new'],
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
  const devices = await db.rows<{ id: number; customer_id: number; since: Date }>(
    sql`SELECT id, customer_id, coalesce(delivered_on, created_at) AS since FROM devices ORDER BY id`,
  );
  const cast: Cast = {
    app,
    dice,
    manager,
    schedule: await app.get(CalendarService).schedule(db),
    signature: await sampleSignature(),
  };
  const ago = (span: number): Date => new Date(db.now.getTime() - span);

  function plot(at: Date, stage: Plot['stage'], onFirstMachine?: SampleFault): Plot {
    const customer = (onFirstMachine ? customers[0] : dice.pick(customers)) as Customer;
    const owned = devices.filter(({ customer_id, since }) => customer_id === customer.id && since < at);
    const device = onFirstMachine ? owned[0] : owned[dice.below(owned.length || 1)];
    const engineer = onFirstMachine ? (engineers[0] ?? admin) : dice.pick(engineers);
    const fromPortal = Boolean(onFirstMachine) || stage === 'cancelled' || dice.percent(45);
    return {
      at,
      stage,
      customer,
      deviceId: device?.id,
      engineer,
      fault: onFirstMachine ?? dice.pick(FAULTS),
      fromPortal,
    };
  }
  const duringWork = (daysAgo: number): Date =>
    cast.schedule.time.add(ago(daysAgo * DAY), 60 + dice.below(7 * 3600));

  const plots = [
    ...Array.from({ length: PAST_ORDERS }, () =>
      plot(
        duringWork(9 + Math.min(dice.below(350), dice.below(500))),
        dice.percent(7) ? 'cancelled' : 'done',
      ),
    ),
    ...REPEATED_FAULTS.map((daysAgo, index) => plot(duringWork(daysAgo), 'done', FAULTS[index])),
    ...OPEN_ORDERS.map(([hours, stage]) => plot(ago(hours * HOUR), stage)),
    plot(ago(20 * HOUR), 'visit', FAULTS[2]),
  ];
  for (const each of plots.sort((a, b) => a.at.getTime() - b.at.getTime())) await playOrder(cast, each);
  await db.transaction(manager, async (tx) => {
    for (const [title, body] of Object.entries(REPLIES)) await tx.insert(SavedReply, { title, body });
  });
};
