import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Returns } from '../../../common/openapi';
import { Entries } from '../entries/entries.service';
import { CreateServiceLogDto, ServiceLogDto, UpdateServiceLogDto } from './service-log.dto';
import { serviceLogList } from './service-log.view';
import { SERVICE_LOG, ServiceLogsService } from './service-logs.service';

@ApiTags('service-logs')
@Controller('aftersales-order-service-logs')
export class ServiceLogsController {
  constructor(
    private readonly entries: Entries,
    private readonly service: ServiceLogsService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_service_log')
  @ApiList('List service logs', ServiceLogDto, serviceLogList)
  listServiceLogs(@ListParams(serviceLogList) query: ListQuery): Promise<Page<ServiceLogDto>> {
    return this.reader.list(serviceLogList, query);
  }

  @Post()
  @Staff('aftersales.add_service_log')
  @Creates(
    'Add a service log to an order',
    ServiceLogDto,
    'Any type but `internal_note` counts as a response to the customer. The customer never sees a log.',
  )
  createServiceLog(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateServiceLogDto,
  ): Promise<Json<ServiceLogDto>> {
    return this.service.create(actor, body);
  }

  @Get(':id')
  @Staff('aftersales.view_service_log')
  @Returns('Read a service log', ServiceLogDto)
  getServiceLog(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ServiceLogDto>> {
    return this.reader.one(SERVICE_LOG.view, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_service_log')
  @Returns('Change a service log', ServiceLogDto)
  updateServiceLog(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateServiceLogDto,
  ): Promise<Json<ServiceLogDto>> {
    return this.service.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_service_log')
  @Deletes('Delete a service log')
  deleteServiceLog(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.entries.remove(actor, SERVICE_LOG, id);
  }
}
