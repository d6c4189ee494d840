import { PRIORITY } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { SYSTEM } from '../../../common/access';
import { Jobs } from '../../../common/jobs';
import { Database, NOW, sql, type Tx } from '../../../common/records';
import { Config } from '../../../config';
import { CalendarService } from '../../calendar';
import type { Order } from '../orders/order.entity';
import { OrderNotices, type Deadline } from './order-notices';

/** A warning comes one working hour ahead, or halfway through a shorter allowance. */
function warningSeconds(allowedHours: number): number {
  return Math.round(Math.min(1, allowedHours / 2) * 3600);
}

/** Warns once of each of an order's two deadlines. A pause only moves a deadline, but a new priority sets new ones. */
@Injectable()
export class DueSoon {
  constructor(
    db: Database,
    jobs: Jobs,
    private readonly calendar: CalendarService,
    private readonly notices: OrderNotices,
    private readonly config: Config,
  ) {
    jobs.schedule('orders-due-soon', '*/5 * * * *', () => db.transaction(SYSTEM, (tx) => this.warn(tx)));
  }

  private async warn(tx: Tx): Promise<void> {
    const { time, targets } = await this.calendar.schedule(tx);
    const horizons = PRIORITY.values.flatMap((priority) =>
      (['response', 'resolution'] as const).map((deadline) => ({
        priority,
        deadline,
        until: time.add(tx.now, warningSeconds(targets[priority][`${deadline}_hours`])),
      })),
    );
    // An hour's grace covers a restart. Orders that are long overdue, as after an import, would only be a flood.
    const due = await tx.rows<Order & { deadline: Deadline; due_at: Date }>(sql`
      WITH warned AS (
        INSERT INTO order_due_notices (order_id, deadline, priority)
        SELECT o.id, h.deadline, o.priority
        FROM orders o JOIN json_to_recordset(${JSON.stringify(horizons)}) AS h(priority text, deadline text, until timestamptz)
          ON h.priority = o.priority AND h.deadline = CASE WHEN o.responded_at IS NULL THEN 'response' ELSE 'resolution' END
        WHERE o.due_at > ${NOW} - interval '1 hour' AND o.due_at <= h.until AND o.paused_at IS NULL AND o.deleted_at IS NULL
        ORDER BY o.id ON CONFLICT DO NOTHING RETURNING order_id, deadline)
      SELECT o.*, warned.deadline FROM warned JOIN orders o ON o.id = warned.order_id ORDER BY o.due_at`);
    for (const order of due) {
      const at = DateTime.fromJSDate(order.due_at, { zone: this.config.timeZone }).toFormat('MM-dd HH:mm');
      this.notices.dueSoon(tx, order, order.deadline, at);
    }
  }
}
