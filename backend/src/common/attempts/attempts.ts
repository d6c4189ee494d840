import { Injectable } from '@nestjs/common';
import type { Actor } from '../access';
import { DAY, HOUR, MINUTE } from '../clock';
import { Secrets } from '../crypto';
import { tooFast, type AppError } from '../errors';
import { Database, NOW, sql, type Statements, type Tx } from '../records';
import { networkOf } from './network';

export interface GuessPolicy {
  name: string;
  /** How many wrong guesses cost nothing. Each further one waits twice as long as the last, from 30 seconds. */
  free: number;
  longestWait: number;
  /** After this long without a wrong guess the count starts again. */
  forgetAfter: number;
  /** From this many wrong guesses on, only `clear` helps. */
  lock?: { at: number; error: () => AppError };
}

interface Count {
  failures: number;
  blocked_until: Date;
}

const PER_ADDRESS: GuessPolicy = { name: 'address', free: 50, longestWait: 15 * MINUTE, forgetAfter: HOUR };

/** A lock outlasts any wait. */
const LOCK_LIFE = 36_500 * DAY;

function waitAfter(failures: number, { free, longestWait }: GuessPolicy): number {
  return failures < free ? 0 : Math.min(longestWait, (MINUTE / 2) * 2 ** (failures - free));
}

/** Slows the guessing of passwords and codes, by target and by address, across processes and restarts. */
@Injectable()
export class Attempts {
  constructor(
    private readonly db: Database,
    private readonly secrets: Secrets,
  ) {}

  /**
   * Runs `check`, which gives nothing for a wrong guess. Guesses at one target take turns, so that parallel wrong
   * ones cannot outrun the count and parallel right ones all pass. Call it outside any transaction.
   */
  guess<Result>(
    actor: Actor,
    policy: GuessPolicy,
    target: string,
    check: (tx: Tx) => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    return this.db.transaction(actor, async (tx) => {
      const network = networkOf(actor.ip);
      const onTarget = await this.takeTurn(tx, policy, target);
      const fromAddress = await this.takeTurn(tx, PER_ADDRESS, network);
      const result = await check(tx);
      if (result === undefined) {
        this.record(tx, policy, target, onTarget + 1);
        this.record(tx, PER_ADDRESS, network, fromAddress + 1);
      } else if (onTarget > 0) {
        this.clear(tx, policy, target);
      }
      return result;
    });
  }

  async failures(db: Statements, policy: GuessPolicy, target: string): Promise<number> {
    return (await this.count(db, policy, target))?.failures ?? 0;
  }

  clear(tx: Tx, policy: GuessPolicy, target: string): void {
    tx.send(sql`DELETE FROM attempts WHERE key = ${this.keyOf(policy, target)}`);
  }

  /** Signed, because people sometimes type their password where the name belongs. */
  private keyOf(policy: GuessPolicy, target: string): string {
    return this.secrets.sign('attempts', `${policy.name} ${target}`);
  }

  private count(db: Statements, policy: GuessPolicy, target: string): Promise<Count | undefined> {
    return db.row<Count>(
      sql`SELECT failures, blocked_until FROM attempts WHERE key = ${this.keyOf(policy, target)} AND expires_at > ${NOW}`,
    );
  }

  private async takeTurn(tx: Tx, policy: GuessPolicy, target: string): Promise<number> {
    tx.takeTurn(this.keyOf(policy, target));
    const count = await this.count(tx, policy, target);
    if (!count) return 0;
    if (policy.lock && count.failures >= policy.lock.at) throw policy.lock.error();
    if (count.failures >= policy.free && count.blocked_until > tx.now)
      throw tooFast(count.blocked_until, tx.now);
    return count.failures;
  }

  private record(tx: Tx, policy: GuessPolicy, target: string, failures: number): void {
    const after = (span: number): Date => new Date(tx.now.getTime() + span);
    const life = policy.lock && failures >= policy.lock.at ? LOCK_LIFE : policy.forgetAfter;
    tx.send(sql`
      INSERT INTO attempts (key, failures, blocked_until, expires_at)
      VALUES (${this.keyOf(policy, target)}, ${failures}, ${after(waitAfter(failures, policy))}, ${after(life)})
      ON CONFLICT (key) DO UPDATE
        SET failures = excluded.failures, blocked_until = excluded.blocked_until, expires_at = excluded.expires_at`);
  }
}
