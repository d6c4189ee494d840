import { Shown } from '../../../common/fields';
import { OrderDto } from '../orders/order.dto';

class OrderCountsDto {
  @Shown('integer')
  open: number;

  @Shown('integer')
  closed: number;

  @Shown('integer')
  total: number;
}

export class MonthStatsDto extends OrderCountsDto {
  @Shown('string', { example: '2026-10' })
  month: string;
}

export class OrderStatsDto {
  @Shown([OrderDto], { description: 'The newest 100.' })
  open: OrderDto[];

  @Shown([OrderDto], { description: 'The newest 100.' })
  closed: OrderDto[];

  @Shown('integer')
  open_count: number;

  @Shown('integer')
  closed_count: number;

  @Shown([MonthStatsDto], { description: 'The last 12 months, oldest first.' })
  monthly_stats: MonthStatsDto[];

  @Shown(OrderCountsDto)
  current_month: OrderCountsDto;
}
