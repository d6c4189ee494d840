import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Returns } from '../../../common/openapi';
import { Entries } from '../entries/entries.service';
import { CreateLogisticsDto, LogisticsDto, UpdateLogisticsDto } from './logistics.dto';
import { logisticsList } from './logistics.view';
import { PARCEL, LogisticsService } from './logistics.service';

@ApiTags('logistics')
@Controller('aftersales-order-logistics')
export class LogisticsController {
  constructor(
    private readonly entries: Entries,
    private readonly service: LogisticsService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_logistics')
  @ApiList('List logistics records', LogisticsDto, logisticsList)
  listLogistics(@ListParams(logisticsList) query: ListQuery): Promise<Page<LogisticsDto>> {
    return this.reader.list(logisticsList, query);
  }

  @Post()
  @Staff('aftersales.add_logistics')
  @Creates('Add a logistics record to an order', LogisticsDto)
  createLogistics(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateLogisticsDto,
  ): Promise<Json<LogisticsDto>> {
    return this.service.create(actor, body);
  }

  @Get(':id')
  @Staff('aftersales.view_logistics')
  @Returns('Read a logistics record', LogisticsDto)
  getLogistics(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<LogisticsDto>> {
    return this.reader.one(PARCEL.view, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_logistics')
  @Returns('Change a logistics record', LogisticsDto)
  updateLogistics(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateLogisticsDto,
  ): Promise<Json<LogisticsDto>> {
    return this.entries.update(actor, PARCEL, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_logistics')
  @Deletes('Delete a logistics record')
  deleteLogistics(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.entries.remove(actor, PARCEL, id);
  }
}
