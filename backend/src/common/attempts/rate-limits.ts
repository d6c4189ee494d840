import { Injectable } from '@nestjs/common';
import { hashOf } from '../crypto';
import { tooFast } from '../errors';
import { Database, NOW, sql } from '../records';

interface Rate {
  name: string;
  calls: number;
  /** Milliseconds. */
  per: number;
}

/** Caps how often something may be done, across processes. */
@Injectable()
export class RateLimits {
  constructor(private readonly db: Database) {}

  /** Counts one call by `who` (such as `networkOf(actor.ip)`), or refuses it with 429. Call it outside any transaction. */
  async count({ name, calls, per }: Rate, who: string): Promise<void> {
    const { now } = this.db;
    const window = await this.db.only<{ calls: number; expires_at: Date }>(sql`
      INSERT INTO rate_limits AS r (key, calls, expires_at) VALUES (${hashOf(`${name} ${who}`)}, 1, ${new Date(now.getTime() + per)})
      ON CONFLICT (key) DO UPDATE SET
        calls = CASE WHEN r.expires_at > ${NOW} THEN r.calls + 1 ELSE 1 END,
        expires_at = CASE WHEN r.expires_at > ${NOW} THEN r.expires_at ELSE excluded.expires_at END
      RETURNING calls, expires_at`);
    if (window.calls > calls) throw tooFast(window.expires_at, now);
  }
}
