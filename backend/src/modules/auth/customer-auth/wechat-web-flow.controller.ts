import { applyDecorators, Controller, Get, Query, Redirect, Req } from '@nestjs/common';
import { ApiFoundResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentActor, Public, type Actor } from '../../../common/access';
import { Fails, Returns } from '../../../common/openapi';
import { WechatCallbackQuery, WechatOptionsDto, WechatStartQuery } from './customer-auth.dto';
import { WechatWebFlow } from './wechat-web-flow.service';

function Redirects(summary: string, description: string): MethodDecorator {
  return applyDecorators(Redirect(), ApiOperation({ summary }), ApiFoundResponse({ description }));
}

@ApiTags('customer-auth')
@Controller('customer-auth')
export class WechatWebFlowController {
  constructor(private readonly flow: WechatWebFlow) {}

  @Get('wechat_options')
  @Public()
  @Returns('Read which WeChat logins are configured', WechatOptionsDto)
  getWechatOptions(): WechatOptionsDto {
    return this.flow.options();
  }

  @Get('wechat_start')
  @Public()
  @Redirects('Send a browser to WeChat to log in', 'To WeChat, with a cookie that the callback checks.')
  @Fails('wechat.not_configured', 'server.no_public_url')
  startWechatLogin(
    @CurrentActor() visitor: Actor,
    @Req() request: Request,
    @Query() query: WechatStartQuery,
  ): { url: string } {
    return { url: this.flow.start(visitor, request, query) };
  }

  @Get('wechat_callback')
  @Public()
  @Redirects(
    'Take a browser back from WeChat',
    'To the portal page that was asked for; or to the login page, to bind or to read what went wrong.',
  )
  async finishWechatLogin(
    @CurrentActor() visitor: Actor,
    @Req() request: Request,
    @Query() query: WechatCallbackQuery,
  ): Promise<{ url: string }> {
    return { url: await this.flow.finish(visitor, request, query) };
  }
}
