import { Injectable } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import { DataSource, type EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { Actor } from '../access';
import { Clock } from '../clock';
import { Secrets } from '../crypto';
import { Log } from '../http';
import { createOnce } from './idempotency';
import { sql, type Sql } from './sql';
import { Statements } from './statements';
import { Tx } from './tx';

type Work<Result> = (tx: Tx) => Result | Promise<Result>;
type Read<From, Reply> = (tx: Tx, from: From) => Promise<Reply>;

async function firstSendError(tx: Tx): Promise<Error | undefined> {
  return (await Promise.all(tx.sent)).find(Boolean);
}

/**
 * The way to the database. Inside a transaction use its `tx` and never this: the embedded database has one
 * connection, which the transaction holds.
 */
@Injectable()
export class Database extends Statements {
  /** The transaction that holds the embedded database's one connection. */
  private holder?: Tx;

  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
    private readonly secrets: Secrets,
    private readonly log: Log,
  ) {
    super();
  }

  get client(): Pool {
    return (this.source.driver as PostgresDriver).master as Pool;
  }

  /** For loading entities outside a transaction. */
  get manager(): EntityManager {
    return this.source.manager;
  }

  get now(): Date {
    return this.clock.now();
  }

  /**
   * Like `value`, but on the embedded database it runs inside a transaction under way, where it would wait for an
   * import's end. Only for a statement that cannot fail, and a value that changes at commit alone.
   */
  peek<Value>(statement: Sql): Promise<Value> {
    const inTurn = (): Promise<Value> => this.value<Value>(statement);
    return this.holder?.value<Value>(statement).catch(inTurn) ?? inTurn();
  }

  /** A `reply` is read from the work's result as the last statement, which travels with the commit. */
  transaction<Result>(actor: Actor, work: Work<Result>): Promise<Result>;
  transaction<Result, Reply>(actor: Actor, work: Work<Result>, reply: Read<Result, Reply>): Promise<Reply>;
  async transaction<Result>(
    actor: Actor,
    work: Work<Result>,
    reply?: Read<Result, unknown>,
  ): Promise<unknown> {
    const runner = this.source.createQueryRunner();
    const tx = new Tx(
      (await runner.connect()) as PoolClient,
      runner.manager,
      actor,
      () => actor.at ?? this.now,
    );
    let result: unknown;
    try {
      // Sent along with the first statement. TypeORM's own `startTransaction` would wait for the answer.
      tx.send(sql`BEGIN`);
      Object.assign(runner, { isTransactionActive: true });
      if (this.client.options.max === 1) this.holder = tx;
      const outcome = await work(tx);
      result = reply ? reply(tx, outcome) : outcome;
      // After a failed statement PostgreSQL answers COMMIT by rolling back, with no error of its own.
      const [failure, { command }] = await Promise.all([
        firstSendError(tx),
        tx.client.query('COMMIT', []),
        Promise.allSettled([result]),
      ]);
      if (command !== 'COMMIT') throw failure ?? new Error('A statement failed, and its error was swallowed');
    } catch (error) {
      await tx.client.query('ROLLBACK', []).catch(() => undefined);
      throw (await firstSendError(tx)) ?? error;
    } finally {
      this.holder = undefined;
      await runner.release();
    }
    for (const followUp of tx.followUps) {
      await Promise.resolve()
        .then(followUp)
        .catch((error: unknown) => this.log.failure('work after a commit failed', error));
    }
    return result;
  }

  /** A transaction that makes a record and honours `Idempotency-Key`. Gives the id, to read the reply by. */
  create(actor: Actor, work: Work<{ id: number }>): Promise<number>;
  create<Reply>(actor: Actor, work: Work<{ id: number }>, reply: Read<number, Reply>): Promise<Reply>;
  create(
    actor: Actor,
    work: Work<{ id: number }>,
    reply: Read<number, unknown> = (_tx, id) => Promise.resolve(id),
  ): Promise<unknown> {
    return this.transaction(
      actor,
      (tx) => createOnce(tx, this.secrets, async () => (await work(tx)).id),
      reply,
    );
  }
}
