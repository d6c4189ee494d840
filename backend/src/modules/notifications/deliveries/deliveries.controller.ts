import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Superuser, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Fails, Returns } from '../../../common/openapi';
import { DeliveriesService } from './deliveries.service';
import { DeliveryDto } from './delivery.dto';
import { deliveryList } from './delivery.view';

@ApiTags('notice-deliveries')
@Controller('notice-deliveries')
export class DeliveriesController {
  constructor(
    private readonly deliveries: DeliveriesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Superuser()
  @ApiList('List the deliveries of the last 30 days', DeliveryDto, deliveryList)
  listDeliveries(@ListParams(deliveryList) query: ListQuery): Promise<Page<DeliveryDto>> {
    return this.reader.list(deliveryList, query);
  }

  @Get(':id')
  @Superuser()
  @Returns('Read a delivery', DeliveryDto)
  getDelivery(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<DeliveryDto>> {
    return this.deliveries.get(actor, id);
  }

  @Post(':id/retry')
  @Superuser()
  @Returns('Try a failed or waiting delivery again', DeliveryDto, 'It is queued, and sent within seconds.')
  @Fails('delivery.already_sent', 'channel.inactive')
  retryDelivery(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<DeliveryDto>> {
    return this.deliveries.retry(actor, id);
  }
}
