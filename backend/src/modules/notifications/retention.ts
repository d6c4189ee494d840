import { Injectable } from '@nestjs/common';
import { Jobs } from '../../common/jobs';
import { Database, NOW, sql } from '../../common/records';

const NOTICES_PER_USER = 500;
const FINISHED_DELIVERIES = 50_000;

/** Keeps the inboxes and the delivery log from growing without end. */
@Injectable()
export class Retention {
  constructor(
    private readonly db: Database,
    jobs: Jobs,
  ) {
    jobs.schedule('trim-notices', '17 * * * *', () => this.trim());
  }

  private async trim(): Promise<void> {
    await this.db.rows(sql`
      DELETE FROM notices WHERE id IN (
        SELECT id FROM (SELECT id, created_at, row_number() OVER (PARTITION BY user_id ORDER BY id DESC) AS place FROM notices) ranked
        WHERE place > ${NOTICES_PER_USER} OR created_at < ${NOW} - interval '90 days')`);
    await this.db.rows(sql`
      DELETE FROM notice_deliveries
      WHERE created_at < ${NOW} - interval '30 days' OR status <> 'pending' AND id <= (
        SELECT id FROM notice_deliveries WHERE status <> 'pending' ORDER BY id DESC OFFSET ${FINISHED_DELIVERIES} LIMIT 1)`);
  }
}
