import { Injectable } from '@nestjs/common';
import { Jobs } from '../../common/jobs';
import { Database, NOW, raw, sql } from '../../common/records';

/** Whatever reads these tables passes over a row once its `expires_at` has come. */
const TABLES = ['sessions', 'attempts', 'rate_limits', 'idempotency_keys'];

/** Without this, every login, form and visitor's address would leave a row for good. */
@Injectable()
export class ExpiredRows {
  constructor(
    private readonly db: Database,
    jobs: Jobs,
  ) {
    jobs.schedule('remove-expired-rows', '47 * * * *', () => this.remove());
  }

  private async remove(): Promise<void> {
    for (const table of TABLES) await this.db.rows(sql`DELETE FROM ${raw(table)} WHERE expires_at <= ${NOW}`);
  }
}
