import { isDeepStrictEqual } from 'node:util';
import { FIELD_PROBLEMS, wording, type ImportProgress, type Wording } from '@app/contract';
import type { Type } from '@nestjs/common';
import { can, type StaffActor } from '../../access';
import { AppError, problem } from '../../errors';
import {
  inBatches,
  insertAll,
  planInsert,
  planUpdate,
  updateAll,
  type PlannedUpdate,
  type Changes,
  type RevisionedEntity,
  type Tx,
} from '../../records';
import type { Kind } from '../cells/kinds';
import type { ImportDescription, ImportRow } from './define-import';
import type { Findings } from './findings';
import { paced } from './paced';

const CONTRADICTS = wording(
  '与第 {row} 行是同一条记录，但此处的内容不同。请合并为一行。',
  'Row {row} is the same record, with something else here. Make them one row.',
);

export interface ImportContext {
  actor: StaffActor;
  now: Date;
  zone: string;
  onProgress: (progress: ImportProgress) => void;
}

/** Gathers what an import will write, row by row and outside any transaction, and then writes it set-wise. */
export class ImportPlan<Fields, T extends RevisionedEntity> {
  readonly inserts: T[] = [];
  readonly updates: PlannedUpdate<T>[] = [];
  /** The tables that `afterwards` adds many rows to. */
  readonly alsoFilled: string[] = [];
  private readonly laterSteps: ((tx: Tx) => void)[] = [];
  private readonly firstRows = new Map<unknown, ImportRow<Fields>>();
  private readonly kinds: Map<string, Kind>;

  constructor(
    private readonly description: ImportDescription,
    readonly context: ImportContext,
    readonly findings: Findings,
  ) {
    this.kinds = new Map(description.sheet.imported.map(({ field, kind }) => [field, kind]));
  }

  get mayChange(): boolean {
    return can(this.context.actor, this.description.permissions.change);
  }

  /** Visits each row. A thrown refusal that names fields, as a form's would, becomes the row's errors. */
  each<Row extends ImportRow<Fields>>(rows: Row[], visit: (row: Row) => void): Promise<void> {
    const guarded = (row: Row): void => {
      try {
        visit(row);
      } catch (error) {
        if (!(error instanceof AppError) || !error.details.fields) throw error;
        for (const [field, text] of Object.entries(error.details.fields)) this.refuse(row, field, text);
      }
    };
    return paced(rows, guarded, (done) =>
      this.context.onProgress({ stage: 'matching', done, total: rows.length }),
    );
  }

  refuse(row: ImportRow<Fields>, field: string, text: Wording): void {
    this.findings.refuse(row.number, field, text);
  }

  /**
   * Whether an earlier row stood for the record with this key. If so, this row is dealt with: it counts as unchanged
   * where it adds nothing to that one. `spelled` names the fields that the key was made from.
   */
  isRepeat(row: ImportRow<Fields>, key: unknown, spelled: (keyof Fields)[] = []): boolean {
    const first = this.firstRows.get(key);
    if (!first) this.firstRows.set(key, row);
    else {
      const field = Object.keys(this.differences(row.fields, first.fields)).find(
        (name) => !spelled.includes(name as keyof Fields),
      );
      if (field) this.refuse(row, field, problem(CONTRADICTS, { row: first.number }));
      else this.findings.note(row.number, 'unchanged');
    }
    return first !== undefined;
  }

  /** Those of the given values that are more than the stored ones written out. */
  differences<Given extends object>(given: Given, stored: object): Partial<Given> {
    const different = Object.entries(given as Record<string, unknown>).filter(([field, value]) => {
      const old = (stored as Record<string, unknown>)[field] ?? undefined;
      if (value === undefined || isDeepStrictEqual(old, value)) return false;
      return (
        old === undefined || !this.kinds.get(field)?.same?.(old as never, value as never, this.context.zone)
      );
    });
    return Object.fromEntries(different) as Partial<Given>;
  }

  /** Plans a new record, which has its id once it is written. `valuesOf` runs only for a row with all that one needs. */
  create(row: ImportRow<Fields>, valuesOf: () => Partial<T>): T | undefined {
    const missing = this.description.required.filter((field) => !(field in row.fields));
    for (const field of missing) this.refuse(row, field, FIELD_PROBLEMS.required);
    if (missing.length > 0) return undefined;
    const record = planInsert(this.description.entity as Type<T>, valuesOf(), this.context.now);
    this.inserts.push(record);
    this.findings.note(row.number, 'created');
    return record;
  }

  /** Plans changes to a stored record, which takes them at once. Gives what really changes. */
  update(row: ImportRow<Fields>, record: T, values: Partial<T>): Changes {
    // The audit log takes `created_at` for bookkeeping, but an import may correct the date of what it brought in.
    const redated = values.created_at && { date: { old: record.created_at, new: values.created_at } };
    const planned = planUpdate(record, values, redated);
    if (planned && !this.mayChange)
      throw new AppError('import.may_not_change', { values: { row: row.number } });
    if (planned) this.updates.push(planned);
    this.findings.note(row.number, planned ? 'updated' : 'unchanged', Object.keys(planned?.changes ?? {}));
    return planned?.changes ?? {};
  }

  /** Plans further statements, a batch of items at a time, for when the records themselves are written. */
  afterwards<Item>(items: Item[], send: (tx: Tx, batch: Item[]) => void): void {
    for (const batch of inBatches(items)) this.laterSteps.push((tx) => send(tx, batch));
  }

  async write(tx: Tx): Promise<void> {
    const entity = this.description.entity as Type<T>;
    const total = this.inserts.length + this.updates.length;
    let done = 0;
    const advance = (rows: unknown[]): void =>
      this.context.onProgress({ stage: 'saving', done: (done += rows.length), total });
    advance([]);
    for (const batch of inBatches(this.updates))
      advance(await updateAll(tx, entity, batch).then(() => batch));
    for (const batch of inBatches(this.inserts))
      advance(await insertAll(tx, entity, batch).then(() => batch));
    for (const step of this.laterSteps) {
      const earlier = tx.sent.length;
      step(tx);
      // Sent all at once, they would hold up this thread, and on the embedded database the cached pages too.
      await Promise.all(tx.sent.slice(earlier));
    }
  }
}
