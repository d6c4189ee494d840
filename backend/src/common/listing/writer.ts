import { Injectable } from '@nestjs/common';
import type { Actor } from '../access';
import { Secrets } from '../crypto';
import type { Json } from '../http';
import { createOnce, Database, type Tx } from '../records';
import type { View } from './define-view';
import { Reader, type Reading } from './reader';

/**
 * Transactions that answer with the record that they wrote. It is read before the commit, so the reply shows this very
 * write, and needs no second connection, which a busy pool might refuse for a write that was saved.
 */
@Injectable()
export class Writer {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly secrets: Secrets,
  ) {}

  /** Honours `Idempotency-Key`. */
  create<Dto>(
    actor: Actor,
    view: View<Dto>,
    make: (tx: Tx) => Promise<{ id: number }>,
    reading?: Reading<NoInfer<Dto>>,
  ): Promise<Json<Dto>> {
    return this.write(actor, view, (tx) => createOnce(tx, this.secrets, make), reading);
  }

  change<Dto>(
    actor: Actor,
    view: View<Dto>,
    id: number,
    work: (tx: Tx) => Promise<unknown>,
    reading?: Reading<NoInfer<Dto>>,
  ): Promise<Json<Dto>> {
    return this.write(actor, view, (tx) => work(tx).then(() => id), reading);
  }

  private async write<Dto>(
    actor: Actor,
    view: View<Dto>,
    work: (tx: Tx) => Promise<number>,
    reading?: Reading<NoInfer<Dto>>,
  ): Promise<Json<Dto>> {
    const { reply } = await this.db.transaction(actor, async (tx) => {
      // Not waited for, so that it travels with the commit.
      const reply = this.reader.one(view, await work(tx), actor.locale, { ...reading, tx });
      tx.watch(reply);
      return { reply };
    });
    return reply;
  }
}
