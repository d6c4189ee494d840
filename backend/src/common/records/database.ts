import { Injectable } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import { DataSource, type EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { Actor } from '../access';
import { Clock } from '../clock';
import { Log } from '../http';
import { sql, type Sql } from './sql';
import { Statements } from './statements';
import { Tx } from './tx';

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

  async transaction<Result>(actor: Actor, work: (tx: Tx) => Result | Promise<Result>): Promise<Result> {
    const runner = this.source.createQueryRunner();
    const tx = new Tx(
      (await runner.connect()) as PoolClient,
      runner.manager,
      actor,
      () => actor.at ?? this.now,
    );
    let result: Result;
    try {
      // Sent along with the first statement. TypeORM's own `startTransaction` would wait for the answer.
      tx.send(sql`BEGIN`);
      Object.assign(runner, { isTransactionActive: true });
      if (this.client.options.max === 1) this.holder = tx;
      result = await work(tx);
      // After a failed statement PostgreSQL answers COMMIT by rolling back, with no error of its own.
      const [failure, { command }] = await Promise.all([firstSendError(tx), tx.client.query('COMMIT', [])]);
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
}
