import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Returns } from '../../../common/openapi';
import { InboxService } from './inbox.service';
import { NoticeDto, UnreadCountDto } from './notice.dto';
import { noticeList } from './notice.view';

@ApiTags('notices')
@Controller('notices')
export class InboxController {
  constructor(private readonly inbox: InboxService) {}

  @Get()
  @Staff()
  @ApiList('List the notices in your inbox', NoticeDto, noticeList)
  listNotices(
    @CurrentActor() actor: StaffActor,
    @ListParams(noticeList) query: ListQuery,
  ): Promise<Page<NoticeDto>> {
    return this.inbox.list(actor, query);
  }

  @Get('unread_count')
  @Staff()
  @Returns('Count your unread notices', UnreadCountDto)
  countUnreadNotices(@CurrentActor() actor: StaffActor): Promise<UnreadCountDto> {
    return this.inbox.count(actor);
  }

  @Post('mark_all_read')
  @Staff()
  @Returns('Mark all your notices as read', UnreadCountDto)
  markAllNoticesRead(@CurrentActor() actor: StaffActor): Promise<UnreadCountDto> {
    return this.inbox.markAllRead(actor);
  }

  @Post(':id/mark_read')
  @Staff()
  @Returns('Mark one of your notices as read', UnreadCountDto)
  markNoticeRead(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<UnreadCountDto> {
    return this.inbox.markRead(actor, id);
  }
}
