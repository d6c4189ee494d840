import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Fails, Idempotent, Returns } from '../../../common/openapi';
import { OrderDto } from '../orders/order.dto';
import { FinishOrderDto, ServiceReportDto } from './field-work.dto';
import { FieldWorkService } from './field-work.service';
import { serviceReportView } from './service-report.view';

@ApiTags('orders')
@Controller('aftersales-orders/:id')
export class FieldWorkController {
  constructor(
    private readonly fieldWork: FieldWorkService,
    private readonly reader: Reader,
  ) {}

  @Post('finish')
  @Staff('aftersales.change_order')
  @Returns(
    'Record the work, parts, report, signature and status in one step',
    OrderDto,
    'It also needs `aftersales.add_service_log` and `aftersales.add_report`.',
  )
  @Idempotent()
  @Fails('order.invalid_transition')
  finishOrder(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: FinishOrderDto,
  ): Promise<Json<OrderDto>> {
    return this.fieldWork.finish(actor, id, body);
  }

  @Get('service_report')
  @Staff('aftersales.view_order')
  @Returns(
    'Read what goes on the printed service report',
    ServiceReportDto,
    'Only what the customer may see.',
  )
  getServiceReport(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ServiceReportDto>> {
    return this.reader.one(serviceReportView, id, actor.locale);
  }
}
