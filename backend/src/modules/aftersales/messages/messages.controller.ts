import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes } from '../../../common/openapi';
import { CreateMessageDto, MessageDto } from './message.dto';
import { messageList } from './message.view';
import { MessagesService } from './messages.service';

@ApiTags('messages')
@Controller('aftersales-order-messages')
export class MessagesController {
  constructor(
    private readonly messages: MessagesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_order')
  @ApiList('List messages on orders', MessageDto, messageList)
  listMessages(@ListParams(messageList) query: ListQuery): Promise<Page<MessageDto>> {
    return this.reader.list(messageList, query);
  }

  @Post()
  @Staff('aftersales.change_order')
  @Creates('Write a message on an order', MessageDto, 'It stays internal unless `is_public` is true.')
  createMessage(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateMessageDto,
  ): Promise<Json<MessageDto>> {
    return this.messages.create(actor, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_order')
  @Deletes('Delete a message')
  deleteMessage(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.messages.remove(actor, id);
  }
}
