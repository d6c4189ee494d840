import { Module } from '@nestjs/common';
import { ApiTokensController } from './api-tokens/api-tokens.controller';
import { ApiTokensService } from './api-tokens/api-tokens.service';
import { CustomerAuthModule } from './customer-auth/customer-auth.module';
import { SessionsModule } from './sessions/sessions.module';
import { StaffAuthModule } from './staff-auth/staff-auth.module';

@Module({
  imports: [SessionsModule, StaffAuthModule, CustomerAuthModule],
  controllers: [ApiTokensController],
  providers: [ApiTokensService],
})
export class AuthModule {}
