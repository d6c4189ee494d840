import { FIELD_PROBLEMS, MAX_INTEGER, wording, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { invalid, problem } from '../../../common/errors';
import { Writable } from '../../../common/fields';
import { loadAll, Database } from '../../../common/records';
import {
  Unclaimed,
  type Import,
  type ImportDescription,
  type ImportPlan,
  type ImportRow,
} from '../../../common/spreadsheets';
import { ProductOrder, ProductOrderDto } from '../../products';
import { productOrderSheet } from '../sheets/product-order.sheet';
import { CustomerFinder, type OfCustomer } from './customer-finder';
import { softwareFinder, softwareIn, type OfSoftware } from './name-finder';
import { assertPast, dayOf } from './past-dates';

type Fields = Pick<ProductOrder, 'id' | 'quantity' | 'reference' | 'remark' | 'created_at'> &
  OfCustomer &
  OfSoftware;
type Plan = ImportPlan<Fields, ProductOrder>;
/** A row, with its names turned into ids. */
type Line = ImportRow<Fields> & { values: Partial<ProductOrder> };

class Rules extends Writable(ProductOrderDto, [], ['quantity', 'reference', 'remark', 'created_at']) {}

export const PRODUCT_ORDER_IMPORT: ImportDescription = {
  sheet: productOrderSheet,
  entity: ProductOrder,
  rules: Rules,
  needed: [['customer_phone', 'customer_name'], ['software_name']],
  required: ['software_name', 'quantity'],
  permissions: { add: 'products.add_order', change: 'products.change_order' },
};

const PROBLEMS = {
  notTheirs: wording(
    '系统编号 {id} 是另一位客户的订单。如果这是您自己的编号，请把该列改名为“订单号”。',
    'Order {id} belongs to another customer. If this is a number of your own, head the column “Reference”.',
  ),
  maybeCorrected: wording(
    '无法确定这是新订单，还是对已有订单（系统编号 {id}，数量 {quantity}）的更正。如是更正，请在“系统编号”列填 {id}；如是新订单，请{advice}。',
    'This may be a new order, or a correction of the stored one with system id {id} and quantity {quantity}. For a correction, put {id} in a “System id” column. For a new order, {advice}.',
  ),
  giveReference: wording('给它填写订单号', 'give it a reference'),
  includeStored: wording('把那条订单也列在文件中', 'list the stored one in the file as well'),
};

function maybeCorrected(field: string, { id, quantity }: ProductOrder, advice: Wording): Error {
  return invalid({ [field]: problem(PROBLEMS.maybeCorrected, { id, quantity, advice }) });
}

/** Orders are seats, so a row that might be a stored order in another form is refused, and never added. */
@Injectable()
export class ProductOrderImport implements Import<Fields, ProductOrder> {
  readonly description = PRODUCT_ORDER_IMPORT;

  constructor(private readonly db: Database) {}

  async plan(rows: ImportRow<Fields>[], plan: Plan): Promise<void> {
    const { zone } = plan.context;
    const { lines, byId } = await this.linesOf(rows, plan);
    const found = [
      ...(await loadAll(
        this.db,
        ProductOrder,
        'customer_id',
        lines.map(({ values }) => values.customer_id),
      )),
      ...(await loadAll(
        this.db,
        ProductOrder,
        'reference',
        lines.map(({ values }) => values.reference),
      )),
    ];
    for (const order of found) if (!byId.has(order.id)) byId.set(order.id, order);
    const stored = await Unclaimed.of(
      [...byId.values()],
      ({ customer_id, software_id, reference, created_at }) => [
        [customer_id, software_id, null],
        [customer_id, software_id, dayOf(created_at, zone)],
        ...(reference ? [[reference], [reference, customer_id, software_id]] : []),
      ],
    );
    const alike = (
      { customer_id, software_id, created_at }: Line['values'],
      fits?: (order: ProductOrder) => boolean,
    ): ProductOrder | undefined => stored.find([customer_id, software_id, dayOf(created_at, zone)], fits);

    // The surer way of matching goes first for all rows, so that no row takes an order that another one names.
    const ways: ((line: Line) => ProductOrder | 'repeated' | undefined)[] = [
      (line) => {
        const order = byId.get(line.fields.id);
        return order && (plan.isRepeat(line, order) ? 'repeated' : order);
      },
      (line) => {
        const key = [line.values.reference, line.values.customer_id, line.values.software_id];
        if (!line.values.reference) return undefined;
        return plan.isRepeat(line, JSON.stringify(key)) ? 'repeated' : stored.find(key);
      },
      ({ values }) =>
        alike(values, (order) => {
          const compared = { ...values, reference: order.reference ? values.reference : undefined };
          return Object.keys(plan.differences(compared, order)).length === 0;
        }),
    ];
    let unmatched = lines;
    for (const match of ways) {
      const tried = unmatched;
      unmatched = [];
      await plan.each(tried, (line) => {
        const order = match(line);
        if (!order) unmatched.push(line);
        else if (order !== 'repeated') {
          stored.claim(order);
          plan.update(line, order, plan.differences(line.values, order));
        }
      });
    }

    await plan.each(unmatched, (line) => {
      const { reference, customer_id, software_id, created_at } = line.values;
      const rival = reference
        ? (stored.find([reference]) ?? (created_at && alike(line.values)))
        : stored.find([customer_id, software_id, null]);
      if (rival && reference) throw maybeCorrected('reference', rival, PROBLEMS.includeStored);
      if (rival) throw maybeCorrected('quantity', rival, PROBLEMS.giveReference);
      plan.create(line, () => line.values);
    });
  }

  private async linesOf(
    rows: ImportRow<Fields>[],
    plan: Plan,
  ): Promise<{ lines: Line[]; byId: Map<number | undefined, ProductOrder> }> {
    const customers = await CustomerFinder.load(
      this.db,
      rows.map(({ fields }) => fields.customer_phone),
      rows.map(({ fields }) => fields.customer_name),
    );
    const software = await softwareFinder(this.db);
    // An id that no order has came from another installation, and the row is matched as if it had none.
    const ids = rows.map(({ fields: { id = 0 } }) => (Math.abs(id) > MAX_INTEGER ? undefined : id));
    const named = await loadAll(this.db, ProductOrder, 'id', ids);
    const byId = new Map<number | undefined, ProductOrder>(named.map((order) => [order.id, order]));
    const lines: Line[] = [];
    await plan.each(rows, (row) => {
      const { id, quantity, reference, remark, created_at } = row.fields;
      const order = byId.get(id);
      const customer_id = customers.idOf(row.fields, order?.customer_id) ?? order?.customer_id;
      if (!customer_id) throw invalid({ customer_phone: FIELD_PROBLEMS.required });
      if (order && customer_id !== order.customer_id)
        throw invalid({ id: problem(PROBLEMS.notTheirs, { id: order.id }) });
      assertPast('created_at', created_at, plan.context.now);
      const meant = softwareIn(software, row.fields);
      const software_id = meant ? software.choose(meant, [order?.software_id]).id : order?.software_id;
      if (!software_id) throw invalid({ software_name: FIELD_PROBLEMS.required });
      lines.push({ ...row, values: { customer_id, software_id, quantity, reference, remark, created_at } });
    });
    return { lines, byId };
  }
}
