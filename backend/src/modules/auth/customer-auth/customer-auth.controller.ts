import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentActor, CustomerOnly, Public, type Actor, type CustomerActor } from '../../../common/access';
import { DoneDto } from '../../../common/fields';
import { Fails, Returns } from '../../../common/openapi';
import { CustomerLoginDto, CustomerLoginStateDto, WechatBindDto, WechatLoginDto } from './customer-auth.dto';
import { CustomerLogins } from './customer-logins.service';
import { WechatLogins } from './wechat-logins.service';

const CODE_REFUSALS = ['customer.wrong_code', 'customer.code_locked', 'request.too_fast'] as const;

@ApiTags('customer-auth')
@Controller('customer-auth')
export class CustomerAuthController {
  constructor(
    private readonly logins: CustomerLogins,
    private readonly wechat: WechatLogins,
  ) {}

  @Post('login')
  @Public()
  @Returns(
    'Log in as a customer, by phone and auth code',
    CustomerLoginStateDto,
    'Like the WeChat logins, it gives a token for 90 days and also sets the portal’s cookies.',
  )
  @Fails(...CODE_REFUSALS)
  logInCustomer(
    @CurrentActor() visitor: Actor,
    @Req() request: Request,
    @Body() body: CustomerLoginDto,
  ): Promise<CustomerLoginStateDto> {
    return this.logins.logIn(visitor, request, body);
  }

  @Post('wechat_login')
  @Public()
  @Returns(
    'Log in as a customer, by WeChat',
    CustomerLoginStateDto,
    'A phone number that WeChat verified finds or creates the customer. Without one, a person who is not bound yet gets 409 with a `binding_ticket` for `wechat_bind`.',
  )
  @Fails(
    'wechat.not_bound',
    'wechat.bad_code',
    'wechat.blocked_user',
    'wechat.snapshot_user',
    'wechat.inactive_customer',
    'wechat.not_configured',
    'wechat.unavailable',
    'request.too_fast',
  )
  async logInByWechat(
    @CurrentActor() visitor: Actor,
    @Req() request: Request,
    @Body() body: WechatLoginDto,
  ): Promise<CustomerLoginStateDto> {
    return this.logins.stateOf(visitor, await this.wechat.logIn(visitor, request, body));
  }

  @Post('wechat_bind')
  @Public()
  @Returns('Bind a WeChat account to a customer, and log in', CustomerLoginStateDto)
  @Fails('wechat.bad_ticket', 'wechat.bound_elsewhere', ...CODE_REFUSALS)
  async bindWechat(
    @CurrentActor() visitor: Actor,
    @Req() request: Request,
    @Body() body: WechatBindDto,
  ): Promise<CustomerLoginStateDto> {
    return this.logins.stateOf(visitor, await this.wechat.bindAndLogIn(visitor, request, body));
  }

  @Get('login_state')
  @CustomerOnly()
  @Returns('Read which customer is logged in', CustomerLoginStateDto)
  getCustomerLoginState(
    @CurrentActor() actor: CustomerActor,
    @Req() request: Request,
  ): Promise<CustomerLoginStateDto> {
    return this.logins.resume(actor, request);
  }

  @Post('logout')
  @CustomerOnly()
  @Returns('Log out as a customer', DoneDto)
  logOutCustomer(@CurrentActor() actor: CustomerActor, @Req() request: Request): Promise<DoneDto> {
    return this.logins.logOut(actor, request);
  }
}
