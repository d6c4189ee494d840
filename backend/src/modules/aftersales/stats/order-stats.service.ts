import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Reader, readListQuery, type CountedSlice } from '../../../common/listing';
import { Database, NOW, raw, sql } from '../../../common/records';
import type { OrderDto } from '../orders/order.dto';
import { IS_CLOSED, IS_OPEN, NOT_DELETED, orderList } from '../orders/order.view';
import type { MonthStatsDto, OrderStatsDto } from './order-stats.dto';

const NEWEST = { offset: 0, limit: 100 };

@Injectable()
export class OrderStatsService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
  ) {}

  /** An order counts in the month that it was created, as open or closed by its present status. */
  months(): Promise<MonthStatsDto[]> {
    return this.db.rows<MonthStatsDto>(sql`
      SELECT to_char(first, 'YYYY-MM') AS month, open, closed, open + closed AS total
      FROM generate_series(11, 0, -1) AS back,
        LATERAL (SELECT date_trunc('month', ${NOW}) - back * interval '1 month') AS month(first),
        LATERAL (SELECT count(*) FROM orders o WHERE ${raw(NOT_DELETED)} AND ${raw(IS_OPEN)}
          AND created_at >= first AND created_at < first + interval '1 month') AS opened(open),
        LATERAL (SELECT count(*) FROM orders o WHERE ${raw(NOT_DELETED)} AND ${raw(IS_CLOSED)}
          AND created_at >= first AND created_at < first + interval '1 month') AS ended(closed)
      ORDER BY first`);
  }

  async stats(locale: Locale): Promise<OrderStatsDto> {
    const newest = (is_closed: boolean): Promise<CountedSlice<OrderDto>> =>
      this.reader.countedSlice(orderList, readListQuery(orderList, { is_closed }, locale), NEWEST);
    const [open, closed, months] = await Promise.all([newest(false), newest(true), this.months()]);
    const current = months.at(-1) as MonthStatsDto;
    return {
      open: open.parse(),
      closed: closed.parse(),
      open_count: open.total,
      closed_count: closed.total,
      monthly_stats: months,
      current_month: { open: current.open, closed: current.closed, total: current.total },
    };
  }
}
