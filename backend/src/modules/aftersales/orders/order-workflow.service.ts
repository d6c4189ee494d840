import { Injectable } from '@nestjs/common';
import { raw, sql, withValues, type Changes, type Sql, type Tx } from '../../../common/records';
import { Config } from '../../../config';
import { CalendarService } from '../../calendar';
import { nameOfCustomer } from '../../customers';
import { logActivities } from '../activities/activity-log';
import { OrderNotices } from '../notices/order-notices';
import { assigneesOf, idsOf, namedStaff, reassignment, storeAssignees, type Person } from './assignees';
import { respond, runClock, startClock } from './order-clock';
import { deviceLink } from './order-device';
import { fieldsChanged, opened, reassigned, statusChanged } from './order-history';
import { assertTransition, isClosed } from './order-status';
import { Order } from './order.entity';

export type OrderValues = Partial<Order> & { served_by_ids?: number[] };

/** Names for the ids among the changes, as they are today. */
async function namesIn(tx: Tx, { customer_id, device_id }: Changes): Promise<Changes> {
  const names: Changes = {};
  if (customer_id) {
    const name = (id: unknown): Sql => sql`(SELECT ${raw(nameOfCustomer)} FROM customers c WHERE id = ${id})`;
    names.customer_id =
      (await tx.row(sql`SELECT ${name(customer_id.old)} AS old, ${name(customer_id.new)} AS new`)) ?? {};
  }
  if (device_id) {
    const name = (id: unknown): Sql => sql`(SELECT serial_number FROM devices WHERE id = ${id})`;
    names.device_id =
      (await tx.row(sql`SELECT ${name(device_id.old)} AS old, ${name(device_id.new)} AS new`)) ?? {};
  }
  return names;
}

/** The one road for opening and changing an order, whoever asks: its rules, clock, history and notices. */
@Injectable()
export class OrderWorkflow {
  constructor(
    private readonly calendar: CalendarService,
    private readonly notices: OrderNotices,
    private readonly config: Config,
  ) {}

  async open(tx: Tx, { served_by_ids = [], ...values }: OrderValues): Promise<Order> {
    const draft = withValues(new Order(), { created_at: tx.now, ...values });
    if (isClosed(draft.status)) draft.waiting_on_customer = false;
    const [schedule, assignees, link] = await Promise.all([
      this.calendar.schedule(tx),
      namedStaff(tx, 'served_by_ids', served_by_ids),
      deviceLink(tx, draft, this.config.timeZone),
    ]);
    const related = assignees.length > 0 ? { served_by_ids: { new: idsOf(assignees) } } : undefined;
    const order = await tx.insert(Order, Object.assign(draft, link, startClock(draft, schedule)), related);
    const staffing = reassignment([], assignees);
    storeAssignees(tx, order.id, staffing);
    logActivities(tx, order.id, [opened(order), ...reassigned(staffing)]);
    this.notices.opened(tx, order, assignees);
    return order;
  }

  /** Changes a locked order. Values that it already has change nothing. */
  async change(
    tx: Tx,
    order: Order,
    { served_by_ids, ...values }: OrderValues,
    operatorId?: number | null,
  ): Promise<void> {
    tx.assertCurrent(order, values.revision);
    const from = order.status;
    const before = served_by_ids ? await assigneesOf(tx, order.id) : [];
    const after: Person[] = served_by_ids ? await namedStaff(tx, 'served_by_ids', served_by_ids, before) : [];
    const staffing = reassignment(before, after);
    const restaffed = staffing.added.length + staffing.removed.length > 0;

    const related = restaffed ? { served_by_ids: { old: idsOf(before), new: idsOf(after) } } : undefined;
    const changes = await tx.update(
      order,
      { ...values, ...(await this.consequences(tx, order, values)) },
      related,
    );
    storeAssignees(tx, order.id, staffing);
    logActivities(
      tx,
      order.id,
      [
        ...fieldsChanged(changes, await namesIn(tx, changes), this.config.timeZone),
        ...reassigned(staffing),
        ...(changes.status ? [statusChanged(from, order.status)] : []),
      ],
      operatorId,
    );
    if (restaffed) this.notices.reassigned(tx, order, staffing);
    if (changes.status) this.notices.statusChanged(tx, order);
  }

  /** Notes a reply or a contact. This is no edit of the order, so its revision stays. */
  async noteResponse(tx: Tx, order: Order, at: Date): Promise<void> {
    const columns = respond(order, at < tx.now ? at : tx.now, await this.calendar.schedule(tx));
    if (Object.keys(columns).length === 0) return;
    await tx.manager.update(Order, order.id, columns);
    Object.assign(order, columns);
  }

  /** The other columns that must change with these values. Refuses values that break a rule. */
  private async consequences(tx: Tx, order: Order, values: Partial<Order>): Promise<Partial<Order>> {
    const next = withValues(withValues(new Order(), order), values);
    assertTransition(order.status, next.status);
    if (isClosed(next.status)) next.waiting_on_customer = false;
    const differs = (...fields: (keyof Order)[]): boolean =>
      fields.some((field) => next[field] !== order[field]);
    return {
      waiting_on_customer: next.waiting_on_customer,
      ...(differs('status') && { status_updated_at: tx.now }),
      ...(differs('device_id', 'customer_id') && (await deviceLink(tx, next, this.config.timeZone))),
      ...(differs('status', 'priority', 'waiting_on_customer') &&
        runClock(order, next, tx.now, await this.calendar.schedule(tx))),
    };
  }
}
