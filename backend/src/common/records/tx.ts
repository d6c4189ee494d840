import type { Type } from '@nestjs/common';
import type { PoolClient } from 'pg';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import type { Actor } from '../access';
import { AppError } from '../errors';
import { auditable, auditStatement, wholeRecord, type AuditEntry, type Author, type Changes } from './audit';
import { descriptionOf } from './described';
import { insertRows } from './insert-rows';
import { planInsert, planUpdate } from './plan';
import { RevisionedEntity, type RecordEntity } from './record.entity';
import { sql, type Sql } from './sql';
import { Statements } from './statements';

type Values<T> = Partial<T> & { revision?: number };

/**
 * One transaction, on behalf of one caller. Records are written through `insert`, `update` and
 * `remove`, which keep the revision, the search text and the audit log.
 */
export class Tx extends Statements {
  /** The outcomes of `send` and `watch`: each resolves to its error, if it had one. */
  readonly sent: Promise<Error | undefined>[] = [];
  readonly followUps: (() => unknown)[] = [];
  /** Moves on only when a lock is won, so that a record's history is dated in the order in which it happened. */
  now: Date;

  constructor(
    readonly client: PoolClient,
    readonly manager: EntityManager,
    readonly actor: Actor,
    private readonly time: () => Date,
  ) {
    super();
    this.now = time();
  }

  /** Runs a write whose result is not needed, without waiting for it. If it fails, so does the transaction. */
  send(statement: Sql): void {
    this.watch(this.rows(statement));
  }

  /** For a statement under way that nothing waits for yet. The commit does, and names its error if it rolls back. */
  watch(running: Promise<unknown>): void {
    this.sent.push(
      running.then(
        () => undefined,
        (error: unknown) => error as Error,
      ),
    );
  }

  /** Holds back the statements that follow until no other transaction is in a turn of this name. Ends with this one. */
  takeTurn(name: string): void {
    this.send(sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  /** For work outside the database, such as deleting a file. Its failure is logged, and fails nothing. */
  afterCommit(work: () => unknown): void {
    this.followUps.push(work);
  }

  /** Loads a record and keeps others from changing it until the transaction ends. Not found is a 404. */
  async lock<T extends RecordEntity>(entity: Type<T>, which: number | FindOptionsWhere<T>): Promise<T> {
    const where = (typeof which === 'number' ? { id: which } : which) as FindOptionsWhere<T>;
    const record = await this.manager.findOne(entity, { where, lock: { mode: 'for_no_key_update' } });
    if (!record) throw new AppError('record.not_found');
    this.now = this.time();
    return record;
  }

  /** `related` adds to the audit entry what is stored outside the record's own row. */
  async insert<T extends RecordEntity>(
    entity: Type<T>,
    values: Partial<T>,
    related: Changes = {},
  ): Promise<T> {
    const record = planInsert(entity, values, this.now);
    await insertRows(this, entity, [record]);
    this.auditWrite('create', record, { ...wholeRecord(record, 'new'), ...related });
    return record;
  }

  /**
   * Changes a locked record in place, and returns what really changed; when nothing did, nothing is written.
   * A `revision` among the values is the one that the caller last saw, and must still be the record's.
   */
  async update<T extends RecordEntity>(
    record: T,
    { revision, ...values }: Values<T>,
    related: Changes = {},
  ): Promise<Changes> {
    this.assertCurrent(record, revision);
    const planned = planUpdate(record, values as Partial<T>, related);
    if (!planned) return {};
    const { changes, columns } = planned;
    if (Object.keys(columns).length > 0) await this.manager.update(record.constructor, record.id, columns);
    this.auditWrite('update', record, changes);
    return changes;
  }

  /** `update` does this too. Call it earlier where a stale record would fail another rule first. */
  assertCurrent(record: RecordEntity, seen: number | undefined): void {
    if (record instanceof RevisionedEntity && seen !== undefined && seen !== record.revision)
      throw new AppError('record.stale');
  }

  /** Deletes a locked record. One that others refer to is a 409. */
  async remove(record: RecordEntity): Promise<{ id: number }> {
    await this.manager.delete(record.constructor, record.id).catch((error: unknown) => {
      throw (error as { code?: string }).code === '23503' ? new AppError('record.in_use') : error;
    });
    this.auditWrite('delete', record, wholeRecord(record, 'old'));
    return { id: record.id };
  }

  /** Records an act that is not a plain write, such as a login or an export. */
  audit(
    entry: AuditEntry,
    author: Author | undefined = this.actor.kind === 'staff' ? this.actor : undefined,
  ): void {
    this.send(auditStatement(author, this.actor.ip, entry));
  }

  private auditWrite(action: string, record: RecordEntity, changes: Changes): void {
    const { resource } = descriptionOf(record);
    if (resource && this.actor.kind === 'staff') {
      this.audit({ action, resource, recordId: record.id, changes: auditable(record, changes) });
    }
  }
}
