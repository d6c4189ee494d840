import { Module } from '@nestjs/common';
import { CustomersModule, ProfileModule } from '../../customers';
import { WechatModule } from '../../wechat';
import { SessionsModule } from '../sessions/sessions.module';
import { CustomerAuthController } from './customer-auth.controller';
import { CustomerLogins } from './customer-logins.service';
import { SealedNotes } from './sealed-notes';
import { WechatLogins } from './wechat-logins.service';
import { WechatWebFlowController } from './wechat-web-flow.controller';
import { WechatWebFlow } from './wechat-web-flow.service';

@Module({
  imports: [CustomersModule, ProfileModule, SessionsModule, WechatModule],
  controllers: [CustomerAuthController, WechatWebFlowController],
  providers: [CustomerLogins, SealedNotes, WechatLogins, WechatWebFlow],
})
export class CustomerAuthModule {}
