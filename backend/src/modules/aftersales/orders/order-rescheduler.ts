import { Injectable } from '@nestjs/common';
import { raw, sql, type Tx } from '../../../common/records';
import { CalendarService, type Schedule } from '../../calendar';
import { dueTimes, type Timed } from './order-clock';
import { CLOCK_COLUMNS } from './order.entity';
import { IS_OPEN } from './order.view';

/** Moves the deadlines of open orders when the calendar changes, as when next year's holidays are entered. */
@Injectable()
export class OrderRescheduler {
  constructor(calendar: CalendarService) {
    calendar.onChange((tx, schedule) => this.reschedule(tx, schedule));
  }

  private async reschedule(tx: Tx, schedule: Schedule): Promise<void> {
    const open = await tx.rows<Timed & { id: number }>(sql`
      SELECT id, created_at, priority, status, waiting_on_customer, ${raw(CLOCK_COLUMNS.join())}
      FROM orders o WHERE ${raw(IS_OPEN)} ORDER BY id FOR NO KEY UPDATE`);
    const moved = open.map((order) => ({ id: order.id, ...dueTimes(order, schedule) }));
    tx.send(sql`
      UPDATE orders o SET due_at = m.due_at, response_due_at = m.response_due_at, resolution_due_at = m.resolution_due_at
      FROM json_to_recordset(${JSON.stringify(moved)}) AS m(id integer, due_at timestamptz, response_due_at timestamptz, resolution_due_at timestamptz)
      WHERE o.id = m.id AND (o.due_at, o.resolution_due_at) IS DISTINCT FROM (m.due_at, m.resolution_due_at)`);
  }
}
