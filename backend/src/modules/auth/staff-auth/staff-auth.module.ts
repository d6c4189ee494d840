import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { UsersModule } from '../../users';
import { SessionListController } from '../session-list/session-list.controller';
import { SessionListService } from '../session-list/session-list.service';
import { SessionsModule } from '../sessions/sessions.module';
import { TwoStepController } from '../two-step/two-step.controller';
import { TwoStep } from '../two-step/two-step.service';
import { PasswordStrategy } from './password.strategy';
import { StaffAuthController } from './staff-auth.controller';
import { StaffAuthService } from './staff-auth.service';

@Module({
  imports: [PassportModule, UsersModule, SessionsModule],
  controllers: [StaffAuthController, TwoStepController, SessionListController],
  providers: [PasswordStrategy, StaffAuthService, TwoStep, SessionListService],
})
export class StaffAuthModule {}
