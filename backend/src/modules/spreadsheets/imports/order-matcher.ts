import { wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { loadAll, type Database } from '../../../common/records';
import { kinds, Unclaimed, type ImportPlan, type ImportRow } from '../../../common/spreadsheets';
import { Order } from '../../aftersales';
import { groupBy } from './group-by';
import { dayOf } from './past-dates';

export type OrderCells = Pick<
  Order,
  | 'order_number'
  | 'reference'
  | 'created_at'
  | 'status'
  | 'priority'
  | 'category'
  | 'company_name'
  | 'contact_name'
  | 'phone_number'
  | 'address'
  | 'details'
  | 'internal_notes'
  | 'visit_at'
  | 'status_updated_at'
> & { customer_phone: string; device_serial: string; served_by: string[] };

export type OrderPlan = ImportPlan<OrderCells, Order>;
type Cells = Partial<OrderCells>;

const PROBLEMS = {
  several: wording(
    '有多张工单的编号是“{number}”，无法确定是哪一张。',
    'More than one order has the number “{number}”.',
  ),
  another: wording(
    '“{number}”是本系统中另一张工单的工单号。如果这是原系统的编号，请把该列改名为“外部编号”。',
    '“{number}” is the number of a different order here. If it is from another system, head the column “Reference”.',
  ),
};

/** Finds the stored orders, deleted ones too, that a file's rows stand for. */
export class OrderMatcher {
  private constructor(
    private readonly plan: OrderPlan,
    readonly orders: Order[],
    private readonly byNumber: Map<string | undefined, Order[]>,
    private readonly byReference: Map<string | undefined, Order[]>,
    private readonly unclaimed: Unclaimed<Order>,
  ) {}

  static async load(db: Database, rows: ImportRow<OrderCells>[], plan: OrderPlan): Promise<OrderMatcher> {
    const cells = rows.map(({ fields }) => fields);
    const numbered = await loadAll(
      db,
      Order,
      'order_number',
      cells.map(({ order_number }) => order_number),
    );
    const byNumber = groupBy(numbered, ({ order_number }) => order_number);
    const referred = await loadAll(
      db,
      Order,
      'reference',
      cells.map(({ reference, order_number }) => reference ?? order_number),
    );
    const byReference = groupBy(referred, ({ reference }) => reference);
    const unknown = cells.filter(
      ({ order_number, reference }) =>
        !byNumber.has(order_number) && !byReference.has(reference ?? order_number),
    );
    const samePhone = await loadAll(
      db,
      Order,
      'phone_number',
      unknown.map(({ phone_number }) => phone_number),
    );

    // One object for each order, however it was found.
    const orders = [
      ...new Map([...samePhone, ...referred, ...numbered].map((order) => [order.id, order])).values(),
    ];
    const phones = new Set(unknown.map(({ phone_number }) => phone_number));
    const unclaimed = await Unclaimed.of(
      orders.filter(({ phone_number }) => phones.has(phone_number)),
      ({ phone_number, details, created_at, source }) => {
        const content = [phone_number, kinds.comparable(details)];
        // Without a date, a row is no reason to touch an order that was opened here.
        return [
          [...content, dayOf(created_at, plan.context.zone)],
          ...(source === 'import' ? [[...content, null]] : []),
        ];
      },
    );
    return new OrderMatcher(
      plan,
      orders,
      byNumber,
      groupBy(orders, ({ reference }) => reference),
      unclaimed,
    );
  }

  /** Another system's numbers may look like ours, so the content has its say too. */
  byName({ order_number, reference, phone_number, details }: Cells): Order | undefined {
    const likeness = (order: Order): number =>
      2 - Object.keys(this.plan.differences({ phone_number, details }, order)).length;
    const [numbered] = this.byNumber.get(order_number) ?? [];
    const referred = this.byReference.get(reference ?? order_number) ?? [];
    const candidates =
      numbered && reference && likeness(numbered) > 0
        ? [numbered]
        : [...new Set([numbered ?? [], referred].flat())];
    const [best, next] = candidates.sort((first, second) => likeness(second) - likeness(first));
    const field = reference && !numbered ? 'reference' : 'order_number';
    const values = { number: (field === 'reference' ? reference : order_number) ?? '' };
    if (best && next && likeness(best) === likeness(next))
      throw invalid({ [field]: problem(PROBLEMS.several, values) });
    if (best && !referred.includes(best) && likeness(best) === 0)
      throw invalid({ [field]: problem(PROBLEMS.another, values) });
    if (best) this.unclaimed.claim(best);
    return best;
  }

  /** An order that no other row has taken, with the same phone and details, and the same date and device if given. */
  byContent(cells: Cells, deviceIds: number[] | undefined): Order | undefined {
    const { phone_number, details = '', created_at } = cells;
    const isNamed = Boolean(cells.reference ?? cells.order_number);
    const order = this.unclaimed.find(
      [phone_number, kinds.comparable(details), dayOf(created_at, this.plan.context.zone)],
      (stored) =>
        !(isNamed && stored.reference) &&
        !this.plan.differences({ created_at }, stored).created_at &&
        (!deviceIds || stored.device_id === null || deviceIds.includes(stored.device_id)),
    );
    if (order) this.unclaimed.claim(order);
    return order;
  }
}
