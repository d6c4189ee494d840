import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Uploads } from '../../media';
import { AttachmentDto, CreateAttachmentDto, UpdateAttachmentDto } from './attachment.dto';
import { ATTACHMENT_FILES } from './attachment.entity';
import { attachmentList } from './attachment.view';
import { AttachmentsService } from './attachments.service';

@ApiTags('attachments')
@Controller('aftersales-order-attachments')
export class AttachmentsController {
  constructor(
    private readonly attachments: AttachmentsService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_order')
  @ApiList('List attachments of orders', AttachmentDto, attachmentList)
  listAttachments(@ListParams(attachmentList) query: ListQuery): Promise<Page<AttachmentDto>> {
    return this.reader.list(attachmentList, query);
  }

  @Post()
  @Staff('aftersales.change_order')
  @Uploads(ATTACHMENT_FILES)
  @Creates('Attach a file to an order', AttachmentDto, 'It stays internal unless `is_public` is true.')
  @Fails('request.too_large')
  createAttachment(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateAttachmentDto,
  ): Promise<Json<AttachmentDto>> {
    return this.attachments.create(actor, body);
  }

  @Put(':id')
  @Staff('aftersales.change_order')
  @Returns('Show an attachment to the customer, or hide it', AttachmentDto)
  updateAttachment(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateAttachmentDto,
  ): Promise<Json<AttachmentDto>> {
    return this.attachments.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_order')
  @Deletes('Delete an attachment and its file')
  deleteAttachment(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.attachments.remove(actor, id);
  }
}
