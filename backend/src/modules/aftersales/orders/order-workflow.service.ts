import { Injectable } from '@nestjs/common';
import { MINUTE } from '../../../common/clock';
import { raw, sql, withValues, type Changes, type Sql, type Tx } from '../../../common/records';
import { Config } from '../../../config';
import { CalendarService } from '../../calendar';
import { nameOfCustomer } from '../../customers';
import { logActivities } from '../activities/activity-log';
import { OrderNotices } from '../notices/order-notices';
import { assigneesOf, idsOf, namedStaff, reassignment } from './assignees';
import { respond, runClock, startClock } from './order-clock';
import { deviceLink } from './order-device';
import { fieldsChanged, opened, reassigned, statusChanged } from './order-history';
import { assertTransition, waitsAfter } from './order-status';
import { Order } from './order.entity';
import { IS_CLOSED } from './order.view';

/** Names for the ids among the changes, as they are today. */
async function namesIn(tx: Tx, { customer_id, device_id }: Changes): Promise<Changes> {
  const names: Changes = {};
  if (customer_id) {
    const name = (id: unknown): Sql => sql`(SELECT ${raw(nameOfCustomer)} FROM customers c WHERE id = ${id})`;
    names.customer_id = await tx.only(
      sql`SELECT ${name(customer_id.old)} AS old, ${name(customer_id.new)} AS new`,
    );
  }
  if (device_id) {
    const name = (id: unknown): Sql => sql`(SELECT serial_number FROM devices WHERE id = ${id})`;
    names.device_id = await tx.only(sql`SELECT ${name(device_id.old)} AS old, ${name(device_id.new)} AS new`);
  }
  return names;
}

/** Drawn ahead, so that the order's insert need not be waited for. */
function nextIdentity(tx: Tx, at: Date): Promise<Pick<Order, 'id' | 'order_number'> | undefined> {
  return tx.row(sql`SELECT id, order_number(${at}, id) FROM nextval('orders_id_seq') id`);
}

/** The one road for opening and changing an order, whoever asks: its rules, clock, history and notices. */
@Injectable()
export class OrderWorkflow {
  constructor(
    private readonly calendar: CalendarService,
    private readonly notices: OrderNotices,
    private readonly config: Config,
  ) {}

  async open(tx: Tx, values: Partial<Order>): Promise<Order> {
    const draft = withValues(new Order(), { created_at: tx.now, ...values });
    Object.assign(draft, waitsAfter(draft.status, draft));
    const [schedule, assignees, link, identity] = await Promise.all([
      this.calendar.schedule(tx),
      namedStaff(tx, 'served_by_ids', draft.served_by_ids),
      deviceLink(tx, draft, this.config.timeZone),
      nextIdentity(tx, draft.created_at),
    ]);
    draft.served_by_ids = idsOf(assignees);
    const order = await tx.insert(Order, Object.assign(draft, link, identity, startClock(draft, schedule)));
    logActivities(tx, order.id, [opened(order), ...reassigned(reassignment([], assignees))]);
    this.notices.opened(tx, order, assignees);
    return order;
  }

  /** Changes a locked order. Values that it already has change nothing. */
  async change(
    tx: Tx,
    order: Order,
    { served_by_ids, ...values }: Partial<Order>,
    operatorId?: number | null,
  ): Promise<void> {
    tx.assertCurrent(order, values.revision);
    const from = order.status;
    const [before, after] = served_by_ids
      ? await Promise.all([
          assigneesOf(tx, order),
          namedStaff(tx, 'served_by_ids', served_by_ids, order.served_by_ids),
        ])
      : [[], []];
    const staffing = reassignment(before, after);
    const changes = await tx.update(order, {
      ...values,
      served_by_ids: served_by_ids && idsOf(after),
      ...(await this.consequences(tx, order, values)),
    });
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
    if (changes.served_by_ids) this.notices.reassigned(tx, order, staffing);
    if (changes.status) this.notices.statusChanged(tx, order, from);
  }

  /** Notes a reply or a contact. One that is dated before the customer's last message does not answer it. */
  async noteResponse(tx: Tx, order: Order, at: Date): Promise<void> {
    // By the minute, since a typed time has no seconds.
    const isAnswer =
      order.unanswered_at && Math.floor(order.unanswered_at.getTime() / MINUTE) * MINUTE <= at.getTime();
    await this.note(tx, order, {
      ...respond(order, at < tx.now ? at : tx.now, await this.calendar.schedule(tx)),
      ...(isAnswer && { unanswered_at: null }),
    });
  }

  /** Notes a message from the customer, which ends the wait for them and starts their wait for an answer. */
  async noteQuestion(tx: Tx, order: Order): Promise<void> {
    await this.change(tx, order, { waiting_on_customer: false });
    await this.note(tx, order, { unanswered_at: tx.now });
  }

  /** After a message of theirs was deleted, the customer waits only if an earlier one has had no answer. */
  async noteWithdrawal(tx: Tx, order: Order): Promise<void> {
    if (!order.unanswered_at) return;
    const unanswered_at = await tx.value<Date | null>(sql`
      SELECT max(created_at) FROM order_messages
      WHERE after_sales_order = ${order.id} AND sender <> 'staff' AND created_at > ALL (
        SELECT created_at FROM order_messages WHERE after_sales_order = ${order.id} AND sender = 'staff' AND is_public
        UNION ALL SELECT service_at FROM order_service_logs WHERE after_sales_order = ${order.id} AND type <> 'internal_note'
        UNION ALL SELECT status_updated_at FROM orders o WHERE id = ${order.id} AND ${raw(IS_CLOSED)} AND status_updated_at IS NOT NULL)`);
    await this.note(tx, order, { unanswered_at });
  }

  /** This is no edit of the order, so its revision stays. */
  private async note(tx: Tx, order: Order, columns: Partial<Order>): Promise<void> {
    if (Object.keys(columns).length === 0) return;
    await tx.manager.update(Order, order.id, columns);
    Object.assign(order, columns);
  }

  /** The other columns that must change with these values. Refuses values that break a rule. */
  private async consequences(tx: Tx, order: Order, values: Partial<Order>): Promise<Partial<Order>> {
    const next = withValues(withValues(new Order(), order), values);
    assertTransition(order.status, next.status);
    const waits = waitsAfter(order.status, next);
    Object.assign(next, waits);
    const differs = (...fields: (keyof Order)[]): boolean =>
      fields.some((field) => next[field] !== order[field]);
    return {
      ...waits,
      ...(differs('status') && { status_updated_at: tx.now }),
      ...(differs('device_id', 'customer_id') && (await deviceLink(tx, next, this.config.timeZone))),
      ...(differs('status', 'priority', 'waiting_on_customer') &&
        runClock(order, next, tx.now, await this.calendar.schedule(tx))),
    };
  }
}
