import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Public, type Actor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Creates, Fails, Returns } from '../../../common/openapi';
import { OrderLinks } from './order-links';
import { OutsideActions } from './outside-actions.service';
import { NewMessageDto, OutsideMessageDto, RatingDto, TrackedOrderDto } from './outside-order.dto';
import { trackedOrderView } from './outside-order.view';

@ApiTags('public-orders')
@Controller('order-links/:token')
export class OrderLinksController {
  constructor(
    private readonly links: OrderLinks,
    private readonly actions: OutsideActions,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Public()
  @Returns(
    'Read an order by its private link',
    TrackedOrderDto,
    'It shows neither the machine’s owner nor parcels.',
  )
  getTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
  ): Promise<Json<TrackedOrderDto>> {
    return this.reader.one(trackedOrderView, this.links.holderOf(actor, token).orderId, actor.locale);
  }

  @Post('cancel')
  @Public()
  @Returns('Cancel an order by its private link', TrackedOrderDto, 'Only while it is pending.')
  @Fails('order.not_pending')
  async cancelTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
  ): Promise<Json<TrackedOrderDto>> {
    await this.actions.cancel(this.links.holderOf(actor, token));
    return this.getTrackedOrder(actor, token);
  }

  @Post('rate')
  @Public()
  @Returns('Rate the service by the order’s private link, once', TrackedOrderDto)
  @Fails('order.not_completed', 'order.already_rated')
  async rateTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
    @Body() body: RatingDto,
  ): Promise<Json<TrackedOrderDto>> {
    await this.actions.rate(this.links.holderOf(actor, token), body);
    return this.getTrackedOrder(actor, token);
  }

  @Post('messages')
  @Public()
  @Creates('Write to the service team by the order’s private link', OutsideMessageDto)
  @Fails('request.too_fast')
  writeOnTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
    @Body() body: NewMessageDto,
  ): Promise<Json<OutsideMessageDto>> {
    return this.actions.write(this.links.holderOf(actor, token), body);
  }
}
