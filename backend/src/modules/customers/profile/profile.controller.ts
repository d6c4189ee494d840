import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, CustomerOnly, type CustomerActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Fails, Returns } from '../../../common/openapi';
import { CustomerProfileDto, ResetAuthCodeDto, UpdateCustomerProfileDto } from './profile.dto';
import { Profiles } from './profiles.service';

@ApiTags('customer-profile')
@Controller('cust-profile')
export class ProfileController {
  constructor(private readonly profiles: Profiles) {}

  @Put(':id')
  @CustomerOnly()
  @Returns('Change one’s own profile', CustomerProfileDto, 'Only staff can change the phone number.')
  updateCustomerProfile(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
    @Body() body: UpdateCustomerProfileDto,
  ): Promise<Json<CustomerProfileDto>> {
    return this.profiles.update(actor, id, body);
  }

  @Post(':id/reset_auth_code')
  @CustomerOnly()
  @Returns(
    'Set a new auth code',
    CustomerProfileDto,
    'Ends the customer’s other sessions. A wrong old code counts as a guess, as it does at login.',
  )
  @Fails('request.too_fast', 'customer.code_locked')
  resetAuthCode(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
    @Body() body: ResetAuthCodeDto,
  ): Promise<Json<CustomerProfileDto>> {
    return this.profiles.resetAuthCode(actor, id, body);
  }

  @Post(':id/unbind_wechat')
  @CustomerOnly()
  @Returns('Unbind every WeChat account', CustomerProfileDto, 'Ends the customer’s other sessions.')
  @Fails('wechat.only_login')
  unbindWechat(@CurrentActor() actor: CustomerActor, @Id() id: number): Promise<Json<CustomerProfileDto>> {
    return this.profiles.unbindWechat(actor, id);
  }
}
