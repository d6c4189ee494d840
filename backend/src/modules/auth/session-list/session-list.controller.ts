import { Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { DoneDto, Id, type DeletedDto } from '../../../common/fields';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Deletes, Returns } from '../../../common/openapi';
import { LoginSessionDto } from './login-session.dto';
import { loginSessionList } from './login-session.view';
import { SessionListService } from './session-list.service';

@ApiTags('sessions')
@Controller('auth/sessions')
export class SessionListController {
  constructor(private readonly sessions: SessionListService) {}

  @Get()
  @Staff()
  @ApiList('List where you are logged in', LoginSessionDto, loginSessionList)
  listSessions(
    @CurrentActor() actor: StaffActor,
    @ListParams(loginSessionList) query: ListQuery,
  ): Promise<Page<LoginSessionDto>> {
    return this.sessions.list(actor, query);
  }

  @Post('end_others')
  @Staff()
  @Returns('Log out everywhere else', DoneDto, 'API tokens go on working.')
  endOtherSessions(@CurrentActor() actor: StaffActor): Promise<DoneDto> {
    return this.sessions.endOthers(actor);
  }

  @Delete(':id')
  @Staff()
  @Deletes('End one of your logins')
  endSession(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.sessions.end(actor, id);
  }
}
