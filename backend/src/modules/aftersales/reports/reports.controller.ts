import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Entries } from '../entries/entries.service';
import { CreateReportDto, ReportDto, UpdateReportDto } from './report.dto';
import { reportList } from './report.view';
import { REPORT } from './report-kind';

@ApiTags('reports')
@Controller('aftersales-order-reports')
export class ReportsController {
  constructor(
    private readonly entries: Entries,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_report')
  @ApiList('List reports', ReportDto, reportList)
  listReports(@ListParams(reportList) query: ListQuery): Promise<Page<ReportDto>> {
    return this.reader.list(reportList, query);
  }

  @Post()
  @Staff('aftersales.add_report')
  @Creates('Add a report to an order', ReportDto)
  createReport(@CurrentActor() actor: StaffActor, @Body() body: CreateReportDto): Promise<Json<ReportDto>> {
    return this.entries.create(actor, REPORT, body.after_sales_order, (tx, order) =>
      this.entries.add(tx, REPORT, order, body),
    );
  }

  @Get(':id')
  @Staff('aftersales.view_report')
  @Returns('Read a report', ReportDto)
  getReport(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ReportDto>> {
    return this.reader.one(REPORT.view, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_report')
  @Returns('Change a report', ReportDto)
  @Fails('report.signed')
  updateReport(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateReportDto,
  ): Promise<Json<ReportDto>> {
    return this.entries.update(actor, REPORT, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_report')
  @Deletes('Delete a report')
  @Fails('report.signed')
  deleteReport(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.entries.remove(actor, REPORT, id);
  }
}
