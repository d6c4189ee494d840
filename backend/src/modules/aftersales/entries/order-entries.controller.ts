import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Staff } from '../../../common/access';
import { Id } from '../../../common/fields';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { ActivityDto } from '../activities/activity.dto';
import { activityList } from '../activities/activity.view';
import { LogisticsDto } from '../logistics/logistics.dto';
import { logisticsList } from '../logistics/logistics.view';
import { ReportDto } from '../reports/report.dto';
import { reportList } from '../reports/report.view';
import { ServiceLogDto } from '../service-logs/service-log.dto';
import { serviceLogList } from '../service-logs/service-log.view';
import { Entries } from './entries.service';

@ApiTags('orders')
@Controller('aftersales-orders/:id')
export class OrderEntriesController {
  constructor(private readonly entries: Entries) {}

  @Get('activities')
  @Staff('aftersales.view_activity')
  @ApiList('List an order’s activities', ActivityDto, activityList)
  listOrderActivities(
    @Id() id: number,
    @ListParams(activityList) query: ListQuery,
  ): Promise<Page<ActivityDto>> {
    return this.entries.listOf(id, activityList, query);
  }

  @Get('logistics')
  @Staff('aftersales.view_logistics')
  @ApiList('List an order’s logistics records', LogisticsDto, logisticsList)
  listOrderLogistics(
    @Id() id: number,
    @ListParams(logisticsList) query: ListQuery,
  ): Promise<Page<LogisticsDto>> {
    return this.entries.listOf(id, logisticsList, query);
  }

  @Get('reports')
  @Staff('aftersales.view_report')
  @ApiList('List an order’s reports', ReportDto, reportList)
  listOrderReports(@Id() id: number, @ListParams(reportList) query: ListQuery): Promise<Page<ReportDto>> {
    return this.entries.listOf(id, reportList, query);
  }

  @Get('service_logs')
  @Staff('aftersales.view_service_log')
  @ApiList('List an order’s service logs', ServiceLogDto, serviceLogList)
  listOrderServiceLogs(
    @Id() id: number,
    @ListParams(serviceLogList) query: ListQuery,
  ): Promise<Page<ServiceLogDto>> {
    return this.entries.listOf(id, serviceLogList, query);
  }
}
