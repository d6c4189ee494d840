import { FIELD_PROBLEMS, ORDER_CATEGORY, type Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { invalid, problem } from '../../../common/errors';
import { conditionOf, toSql, translated } from '../../../common/listing';
import { Database, join, raw, sql, type Sql } from '../../../common/records';
import { nameOfUser } from '../../users';
import { orderList } from '../orders/order.view';
import type {
  AverageDto,
  DashboardDto,
  DashboardQuery,
  FigureDto,
  NamedFigureDto,
  OrderFilter,
} from './dashboard.dto';

interface Group {
  id: number;
  name: string;
  count: number;
}

const OPEN: OrderFilter = { is_closed: false };

/** Each figure is counted through the order list's own filters, so a figure and the list behind it cannot disagree. */
const COUNTS = {
  opened: {},
  completed: { status: 'completed' },
  still_open: OPEN,
  overdue: { is_overdue: true },
  late: { on_time: false },
  responded: { responded: true },
  resolved: { resolved: true },
  rated: { rated: true },
  hardware: { category: 'hardware' },
  software: { category: 'software' },
  other: { category: 'other' },
} satisfies Record<string, OrderFilter>;

type Totals = Record<keyof typeof COUNTS, number> &
  Record<'response' | 'resolution' | 'rating', number | null>;

function countOf(filter: OrderFilter): Sql {
  return sql`count(*) FILTER (WHERE ${conditionOf(orderList, filter)})`;
}

@Injectable()
export class DashboardService {
  constructor(private readonly db: Database) {}

  async read({ from, to }: DashboardQuery, locale: Locale): Promise<DashboardDto> {
    if (from && to && to < from) throw invalid({ to: problem(FIELD_PROBLEMS.before, { other: 'from' }) });
    const period: OrderFilter = { ...(from && { created_from: from }), ...(to && { created_to: to }) };
    const within = conditionOf(orderList, period);
    const [totals, engineers, models] = await Promise.all([
      this.totals(within),
      this.engineers(within),
      this.models(within, locale),
    ]);

    const figure = (count: number, filter: OrderFilter): FigureDto => ({
      count,
      filter: { ...period, ...filter },
    });
    const counted = (name: keyof typeof COUNTS): FigureDto => figure(totals[name], COUNTS[name]);
    const average = (name: keyof typeof COUNTS, value: number | null): AverageDto => ({
      ...counted(name),
      value,
    });
    return {
      opened: counted('opened'),
      completed: counted('completed'),
      still_open: counted('still_open'),
      overdue: counted('overdue'),
      late: counted('late'),
      response_hours: average('responded', totals.response),
      resolution_hours: average('resolved', totals.resolution),
      on_time_share: average('resolved', totals.resolved > 0 ? 1 - totals.late / totals.resolved : null),
      rating: average('rated', totals.rating),
      by_engineer: engineers.map(({ id, name, count, open }) => ({
        name,
        ...figure(count, { server: id }),
        open: figure(open, { server: id, ...OPEN }),
      })),
      by_model: models.map(({ id, name, count }): NamedFigureDto => ({
        name,
        ...figure(count, { product: id }),
      })),
      by_category: ORDER_CATEGORY.choices(locale).map(({ id, name }) => ({ name, ...counted(id) })),
    };
  }

  private totals(within: Sql): Promise<Totals> {
    const counts = Object.entries(COUNTS).map(([name, filter]) => sql`${countOf(filter)} AS ${raw(name)}`);
    return this.db.only<Totals>(sql`
      SELECT ${join(counts)}, avg(response_seconds)::float8 / 3600 AS response,
        avg(resolution_seconds)::float8 / 3600 AS resolution, avg(rating)::float8 AS rating
      FROM orders o WHERE ${within}`);
  }

  private engineers(within: Sql): Promise<(Group & { open: number })[]> {
    return this.db.rows(sql`
      SELECT u.id, ${raw(nameOfUser)} AS name, count, open FROM users u JOIN (
        SELECT user_id, count(*), count(*) FILTER (WHERE is_open) AS open FROM (
          SELECT unnest(o.served_by_ids) AS user_id, ${conditionOf(orderList, OPEN)} AS is_open FROM orders o WHERE ${within}
        ) assigned GROUP BY user_id
      ) load ON load.user_id = u.id ORDER BY count DESC, u.id`);
  }

  private models(within: Sql, locale: Locale): Promise<Group[]> {
    return this.db.rows(sql`
      SELECT p.id, ${toSql(translated('p.name'), locale)} AS name, count FROM product_displays p JOIN (
        SELECT d.product_id, count(*) FROM orders o JOIN devices d ON d.id = o.device_id WHERE ${within} GROUP BY d.product_id
      ) faults ON faults.product_id = p.id ORDER BY count DESC, p.id`);
  }
}
