import { FIELD_PROBLEMS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { DAY } from '../../../common/clock';
import { AppError, invalid, problem } from '../../../common/errors';
import { checkInput, Writable } from '../../../common/fields';
import { Database, withValues, type Changes } from '../../../common/records';
import type { Import, ImportDescription, ImportRow } from '../../../common/spreadsheets';
import {
  assertTransition,
  fieldsChanged,
  idsOf,
  logActivitiesOfMany,
  opened,
  Order,
  OrderDto,
  reassigned,
  reassignment,
  runClock,
  startClock,
  statusChanged,
  waitsAfter,
  type NewActivity,
} from '../../aftersales';
import { CalendarService, type Schedule } from '../../calendar';
import { orderSheet } from '../sheets/order.sheet';
import { namerOf, OrderLinks } from './order-links';
import { OrderMatcher, type OrderCells, type OrderPlan } from './order-matcher';
import { assertPast } from './past-dates';

class Rules extends Writable(
  OrderDto,
  [],
  [
    'reference',
    'created_at',
    'company_name',
    'contact_name',
    'phone_number',
    'address',
    'details',
    'internal_notes',
    'visit_at',
    'status_updated_at',
  ],
) {}

export const ORDER_IMPORT: ImportDescription = {
  sheet: orderSheet,
  entity: Order,
  rules: Rules,
  needed: [['order_number', 'reference', 'details']],
  required: ['contact_name', 'phone_number', 'details'],
  permissions: { add: 'aftersales.add_order', change: 'aftersales.change_order' },
};

const OPENED_HERE = wording(
  '这张工单是在本系统创建的，创建时间不能修改。',
  'This order was opened here, so its date cannot be changed.',
);
const OPENING = wording('创建时间', 'the order’s own date');

/** What a row does to an order besides its columns. A new order has no `changes`. */
interface Effect {
  order: Order;
  staffing: ReturnType<typeof reassignment>;
  changes?: Changes;
}

/** The columns that follow a change, as in the form. */
function consequences(order: Order, next: Order, now: Date, schedule: Schedule): Partial<Order> {
  try {
    assertTransition(order.status, next.status);
  } catch (error) {
    throw error instanceof AppError ? invalid({ status: error.wording }) : error;
  }
  const waits = waitsAfter(order.status, next);
  Object.assign(next, waits);
  const isMoved = next.status !== order.status;
  const isRedated = next.created_at !== order.created_at;
  if (isRedated && order.source !== 'import') throw invalid({ created_at: OPENED_HERE });
  return {
    ...waits,
    ...(isMoved && next.status_updated_at === order.status_updated_at && { status_updated_at: now }),
    ...((isMoved || next.priority !== order.priority) && runClock(order, next, now, schedule)),
    ...(isRedated && startClock(next, schedule)),
    // Correcting history measures nothing: the work was not done between the order's date and now.
    ...(isMoved && order.source === 'import' && { resolution_seconds: null, on_time: null }),
  };
}

/** Keeps what the form keeps: clock, warranty, assignees and history. It sends no notices. */
@Injectable()
export class OrderImport implements Import<OrderCells, Order> {
  readonly description = ORDER_IMPORT;

  constructor(
    private readonly db: Database,
    private readonly calendar: CalendarService,
  ) {}

  async plan(rows: ImportRow<OrderCells>[], plan: OrderPlan): Promise<void> {
    const { now, zone } = plan.context;
    const schedule = await this.calendar.schedule(this.db);
    const matcher = await OrderMatcher.load(this.db, rows, plan);
    const links = await OrderLinks.load(this.db, rows, matcher.orders, zone);
    const effects: Effect[] = [];

    const settle = (row: ImportRow<OrderCells>, stored: Order | undefined): void => {
      if (stored?.deleted_at) return void plan.update(row, stored, {});
      const { order_number, customer_phone, device_serial, served_by, ...cells } = row.fields;
      // Another system's number is kept as the reference.
      if (order_number && order_number !== stored?.order_number) cells.reference ??= order_number;
      if (cells.reference && cells.reference === order_number) checkReference(cells.reference);
      const values = stored ? plan.differences(cells, stored) : { ...cells, source: 'import' as const };
      const next = withValues<Order>(Object.assign(new Order(), stored ?? { created_at: now }), values);
      assertPast('created_at', values.created_at, now);
      assertPast('status_updated_at', values.status_updated_at, now);
      if (
        values.status_updated_at &&
        cells.created_at &&
        next.created_at.getTime() - values.status_updated_at.getTime() >= DAY
      )
        throw invalid({ status_updated_at: problem(FIELD_PROBLEMS.before, { other: OPENING }) });

      const before = links.assigneesOf(stored);
      const after = links.assigneesIn(row.fields, next, before);
      const staffing = reassignment(before, after);
      const linked = { ...values, ...links.linksOf(row.fields, next, stored), served_by_ids: idsOf(after) };
      if (!stored) {
        const order = plan.create(row, () => ({ ...linked, ...startClock(next, schedule) }));
        return void (order && effects.push({ order, staffing }));
      }
      const changes = plan.update(row, stored, { ...linked, ...consequences(stored, next, now, schedule) });
      if (Object.keys(changes).length > 0) effects.push({ order: stored, staffing, changes });
    };

    // Rows that name their order go first, so that no other row takes it for its content.
    const unmatched: ImportRow<OrderCells>[] = [];
    await plan.each(rows, (row) => {
      const stored = matcher.byName(row.fields);
      const key = stored ?? row.fields.reference ?? row.fields.order_number;
      if (key && plan.isRepeat(row, key)) return;
      if (stored) settle(row, stored);
      else unmatched.push(row);
    });
    await plan.each(unmatched, (row) =>
      settle(
        row,
        matcher.byContent(
          row.fields,
          links.devicesIn(row.fields)?.map(({ id }) => id),
        ),
      ),
    );

    const namesIn = await namerOf(
      this.db,
      effects.map(({ changes = {} }) => changes),
    );
    const activitiesOf = ({ order, staffing, changes }: Effect): NewActivity[] => [
      ...(changes ? fieldsChanged(changes, namesIn(changes), zone) : [opened(order)]),
      ...reassigned(staffing),
      ...(changes?.status ? [statusChanged(changes.status.old as Order['status'], order.status)] : []),
    ];
    plan.afterwards(effects, (tx, batch) =>
      logActivitiesOfMany(
        tx,
        batch.flatMap((effect) =>
          activitiesOf(effect).map((activity): [number, NewActivity] => [effect.order.id, activity]),
        ),
      ),
    );
    plan.alsoFilled.push('order_activities');
  }
}

function checkReference(reference: string): void {
  const { problems } = checkInput(Rules, { reference });
  if (problems?.reference) throw invalid({ order_number: problems.reference });
}
