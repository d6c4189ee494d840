import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Public, type Actor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Creates, Fails, Returns } from '../../../common/openapi';
import { Uploads } from '../../media';
import { NewAttachmentDto } from '../attachments/attachment.dto';
import { ATTACHMENT_FILES } from '../attachments/attachment.entity';
import { OrderLinks } from './order-links';
import { OutsideActions } from './outside-actions.service';
import {
  NewMessageDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  RatingDto,
  TrackedOrderDto,
} from './outside-order.dto';
import { trackedOrderView } from './outside-order.view';
import { OutsideReader } from './outside-reader';

@ApiTags('public-orders')
@Controller('order-links/:token')
export class OrderLinksController {
  constructor(
    private readonly links: OrderLinks,
    private readonly actions: OutsideActions,
    private readonly outside: OutsideReader,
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
    return this.outside.trackedOrder(this.links.holderOf(actor, token));
  }

  @Post('cancel')
  @Public()
  @Returns('Cancel an order by its private link', TrackedOrderDto, 'Only while it is pending.')
  @Fails('order.not_pending')
  cancelTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
  ): Promise<Json<TrackedOrderDto>> {
    return this.actions.cancel(this.links.holderOf(actor, token), trackedOrderView);
  }

  @Post('rate')
  @Public()
  @Returns('Rate the service by the order’s private link, once', TrackedOrderDto)
  @Fails('order.not_completed', 'order.already_rated')
  rateTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
    @Body() body: RatingDto,
  ): Promise<Json<TrackedOrderDto>> {
    return this.actions.rate(this.links.holderOf(actor, token), trackedOrderView, body);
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

  @Post('attachments')
  @Public()
  @Uploads(ATTACHMENT_FILES)
  @Creates('Attach a file by the order’s private link', OutsideAttachmentDto)
  @Fails('order.too_many_files', 'request.too_large')
  attachToTrackedOrder(
    @CurrentActor() actor: Actor,
    @Param('token') token: string,
    @Body() body: NewAttachmentDto,
  ): Promise<Json<OutsideAttachmentDto>> {
    return this.actions.attach(this.links.holderOf(actor, token), body);
  }
}
