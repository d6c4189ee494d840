import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, Writer, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Returns } from '../../../common/openapi';
import { Database } from '../../../common/records';
import { CreateSavedReplyDto, SavedReplyDto, UpdateSavedReplyDto } from './saved-reply.dto';
import { SavedReply } from './saved-reply.entity';
import { savedReplyList, savedReplyView } from './saved-reply.view';

/** Saved replies have no rules of their own, and so no service. */
@ApiTags('saved-replies')
@Controller('saved-replies')
export class SavedRepliesController {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
  ) {}

  @Get()
  @Staff('aftersales.view_saved_reply')
  @ApiList('List saved replies', SavedReplyDto, savedReplyList)
  listSavedReplies(@ListParams(savedReplyList) query: ListQuery): Promise<Page<SavedReplyDto>> {
    return this.reader.list(savedReplyList, query);
  }

  @Post()
  @Staff('aftersales.add_saved_reply')
  @Creates('Save a reply', SavedReplyDto)
  createSavedReply(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateSavedReplyDto,
  ): Promise<Json<SavedReplyDto>> {
    return this.writer.create(actor, savedReplyView, (tx) => tx.insert(SavedReply, body));
  }

  @Get(':id')
  @Staff('aftersales.view_saved_reply')
  @Returns('Read a saved reply', SavedReplyDto)
  getSavedReply(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<SavedReplyDto>> {
    return this.reader.one(savedReplyView, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_saved_reply')
  @Returns('Change a saved reply', SavedReplyDto)
  updateSavedReply(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateSavedReplyDto,
  ): Promise<Json<SavedReplyDto>> {
    return this.writer.change(actor, savedReplyView, id, async (tx) =>
      tx.update(await tx.lock(SavedReply, id), body),
    );
  }

  @Delete(':id')
  @Staff('aftersales.delete_saved_reply')
  @Deletes('Delete a saved reply')
  deleteSavedReply(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(SavedReply, id)));
  }
}
