import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Returns } from '../../../common/openapi';
import { DashboardDto, DashboardQuery } from './dashboard.dto';
import { DashboardService } from './dashboard.service';
import { MonthStatsDto, OrderStatsDto } from './order-stats.dto';
import { OrderStatsService } from './order-stats.service';

@ApiTags('orders')
@Controller('aftersales-orders')
export class StatsController {
  constructor(
    private readonly stats: OrderStatsService,
    private readonly dashboard: DashboardService,
  ) {}

  @Get('stats')
  @Staff('aftersales.view_order')
  @Returns(
    'Read the newest open and closed orders, and counts by month',
    OrderStatsDto,
    'An order counts in the month that it was created, by its present status.',
  )
  getOrderStats(@CurrentActor() actor: StaffActor): Promise<OrderStatsDto> {
    return this.stats.stats(actor.locale);
  }

  @Get('monthly_stats')
  @Staff('aftersales.view_order')
  @Returns('Read the counts of the last 12 months alone', [MonthStatsDto])
  getMonthlyStats(): Promise<MonthStatsDto[]> {
    return this.stats.months();
  }

  @Get('dashboard')
  @Staff('aftersales.view_order')
  @Returns(
    'Read a manager’s figures for the orders opened in a period',
    DashboardDto,
    'With no dates, for all time.',
  )
  getDashboard(@CurrentActor() actor: StaffActor, @Query() query: DashboardQuery): Promise<DashboardDto> {
    return this.dashboard.read(query, actor.locale);
  }
}
