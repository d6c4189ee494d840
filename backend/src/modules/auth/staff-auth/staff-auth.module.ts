import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { UsersModule } from '../../users';
import { SessionsModule } from '../sessions/sessions.module';
import { PasswordStrategy } from './password.strategy';
import { StaffAuthController } from './staff-auth.controller';
import { StaffAuthService } from './staff-auth.service';

@Module({
  imports: [PassportModule, UsersModule, SessionsModule],
  controllers: [StaffAuthController],
  providers: [PasswordStrategy, StaffAuthService],
})
export class StaffAuthModule {}
