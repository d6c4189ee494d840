import { wording, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { problem } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader, Writer, type List, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql, withValues, type Changes, type Tx } from '../../../common/records';
import { Config } from '../../../config';
import { logActivities } from '../activities/activity-log';
import { describeChanges } from '../activities/describe-changes';
import { lockEntry, lockNamedOrder } from '../orders/order-lock';
import type { Order } from '../orders/order.entity';
import { orderView } from '../orders/order.view';
import type { EntryKind } from './entry-kind';
import type { OrderEntry } from './entry.entity';

const ADDED = wording('添加{noun}', '{noun} added');
const CHANGED = wording('修改{noun}', '{noun} edited');
const REMOVED = wording('删除{noun}', '{noun} deleted');

/** Writes an order's work records, each change with its activity. */
@Injectable()
export class Entries {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly config: Config,
  ) {}

  /** The entries of one order, which must exist. */
  async listOf<Dto>(orderId: number, list: List<Dto>, query: ListQuery): Promise<Page<Dto>> {
    await this.reader.assertExists(orderView, orderId);
    return this.reader.list(list, query, { where: sql`e.after_sales_order = ${orderId}` });
  }

  /** Adds an entry to the order that the body names, and gives the reply. */
  create<Dto>(
    actor: StaffActor,
    { view }: Pick<EntryKind<OrderEntry, Dto>, 'view'>,
    orderId: number,
    add: (tx: Tx, order: Order) => Promise<OrderEntry>,
  ): Promise<Json<Dto>> {
    return this.writer.create(actor, view, async (tx) => add(tx, await lockNamedOrder(tx, orderId)));
  }

  /** Adds an entry to a locked order. */
  async add<Entry extends OrderEntry>(
    tx: Tx,
    kind: EntryKind<Entry, unknown>,
    order: Order,
    values: Partial<Entry>,
  ): Promise<Entry> {
    const draft = withValues(new kind.entity(), values);
    draft.after_sales_order = order.id;
    draft.operator_id ??= tx.actor.kind === 'staff' ? tx.actor.id : null;
    kind.check?.(draft);
    const entry = await tx.insert(kind.entity, draft);
    this.log(tx, kind, entry, ADDED, kind.summary(entry), undefined, entry.operator_id);
    return entry;
  }

  update<Entry extends OrderEntry, Dto>(
    actor: StaffActor,
    kind: EntryKind<Entry, Dto>,
    id: number,
    values: Partial<Entry>,
    after?: (tx: Tx, order: Order, entry: Entry) => Promise<void>,
  ): Promise<Json<Dto>> {
    return this.writer.change(actor, kind.view, id, async (tx) => {
      const { entry, order } = await lockEntry(tx, kind.entity, id);
      const next = withValues(withValues(new kind.entity(), entry), values);
      await kind.assertOpen?.(tx, entry, next);
      kind.check?.(next);
      const changes = await tx.update(entry, values);
      if (Object.keys(changes).length === 0) return;
      this.log(
        tx,
        kind,
        entry,
        CHANGED,
        describeChanges(changes, kind.fields, this.config.timeZone),
        changes,
      );
      await after?.(tx, order, entry);
    });
  }

  remove<Entry extends OrderEntry>(
    actor: StaffActor,
    kind: EntryKind<Entry, unknown>,
    id: number,
  ): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const { entry } = await lockEntry(tx, kind.entity, id);
      await kind.assertOpen?.(tx, entry);
      this.log(tx, kind, entry, REMOVED, kind.summary(entry));
      return tx.remove(entry);
    });
  }

  private log<Entry extends OrderEntry>(
    tx: Tx,
    { activity, noun }: EntryKind<Entry, unknown>,
    entry: Entry,
    act: Wording,
    description: Wording,
    changes?: Changes,
    operatorId?: number | null,
  ): void {
    const logged = {
      type: activity,
      subject: problem(act, { noun }),
      description,
      objectId: entry.id,
      changes,
    };
    logActivities(tx, entry.after_sales_order, [logged], operatorId);
  }
}
