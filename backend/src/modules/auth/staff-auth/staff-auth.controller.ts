import { Controller, Get, Post, Req, UseGuards } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentActor, Public, Staff, type Actor, type StaffActor } from '../../../common/access';
import { DoneDto } from '../../../common/fields';
import { Fails, Returns } from '../../../common/openapi';
import type { User } from '../../users';
import { PasswordGuard } from './password.strategy';
import { LoginDto, LoginStateDto } from './staff-auth.dto';
import { StaffAuthService } from './staff-auth.service';

@ApiTags('auth')
@Controller('auth')
export class StaffAuthController {
  constructor(private readonly auth: StaffAuthService) {}

  @Post('login')
  @Public()
  @UseGuards(PasswordGuard)
  @ApiBody({ type: LoginDto })
  @Returns(
    'Log in as staff',
    LoginStateDto,
    'Sets the `sessionid` and `csrftoken` cookies. After five wrong passwords or codes, each try must wait.',
  )
  @Fails('auth.wrong_login', 'auth.code_required', 'auth.wrong_code', 'request.too_fast')
  logIn(@CurrentActor() visitor: Actor, @Req() request: Request): Promise<LoginStateDto> {
    return this.auth.logIn(visitor, request, request.user as User);
  }

  @Get('login_state')
  @Staff()
  @Returns('Read who is logged in, and what they may do', LoginStateDto)
  getLoginState(@CurrentActor() actor: StaffActor, @Req() request: Request): Promise<LoginStateDto> {
    return this.auth.state(actor, request);
  }

  @Post('logout')
  @Staff()
  @Returns('Log out', DoneDto, 'Ends the session or API token that the call is made with.')
  logOut(@CurrentActor() actor: StaffActor, @Req() request: Request): Promise<DoneDto> {
    return this.auth.logOut(actor, request);
  }
}
