import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Superuser, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { DeliveriesService } from '../deliveries/deliveries.service';
import { DeliveryDto, RetriedDto } from '../deliveries/delivery.dto';
import { ChannelTests } from './channel-tests.service';
import { ChannelDto, CreateChannelDto, TestChannelDto, UpdateChannelDto } from './channel.dto';
import { channelList, channelView } from './channel.view';
import { ChannelsService } from './channels.service';

@ApiTags('notice-channels')
@Controller('notice-channels')
export class ChannelsController {
  constructor(
    private readonly channels: ChannelsService,
    private readonly tests: ChannelTests,
    private readonly deliveries: DeliveriesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Superuser()
  @ApiList('List the channels that notices go out through', ChannelDto, channelList)
  listChannels(@ListParams(channelList) query: ListQuery): Promise<Page<ChannelDto>> {
    return this.reader.list(channelList, query);
  }

  @Post()
  @Superuser()
  @Creates(
    'Create a channel',
    ChannelDto,
    'A robot needs `url`; a webhook, `url` and `secret`; email, `smtp_host` and `sender`; WeChat, `template_id` and `template_keys`.',
  )
  createChannel(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateChannelDto,
  ): Promise<Json<ChannelDto>> {
    return this.channels.create(actor, body);
  }

  @Get(':id')
  @Superuser()
  @Returns('Read a channel', ChannelDto)
  getChannel(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ChannelDto>> {
    return this.reader.one(channelView, id, actor.locale);
  }

  @Put(':id')
  @Superuser()
  @Returns('Change a channel', ChannelDto, 'Deliveries that are waiting use the new settings.')
  updateChannel(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateChannelDto,
  ): Promise<Json<ChannelDto>> {
    return this.channels.update(actor, id, body);
  }

  @Delete(':id')
  @Superuser()
  @Deletes('Delete a channel, with its deliveries')
  deleteChannel(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.channels.remove(actor, id);
  }

  @Post(':id/test')
  @Superuser()
  @Returns(
    'Send a test message',
    DeliveryDto,
    'Waits for the outcome, which is in `status` and `problem`. Email goes to your own address.',
  )
  @Fails('channel.no_own_email', 'request.too_fast')
  async testChannel(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: TestChannelDto,
  ): Promise<Json<DeliveryDto>> {
    return this.deliveries.get(actor, await this.tests.run(actor, id, body.customer_id));
  }

  @Post(':id/retry')
  @Superuser()
  @Returns('Try all of a channel’s failed and waiting deliveries again', RetriedDto)
  @Fails('channel.inactive')
  retryChannel(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<RetriedDto> {
    return this.deliveries.retryChannel(actor, id);
  }
}
