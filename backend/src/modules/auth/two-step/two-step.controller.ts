import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, Superuser, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import { Fails, Returns } from '../../../common/openapi';
import { newAuthenticator } from './codes';
import {
  AuthenticatorDto,
  OwnPasswordDto,
  RecoveryCodesDto,
  TurnOnTwoStepDto,
  TwoStepStateDto,
} from './two-step.dto';
import { TwoStep } from './two-step.service';

@ApiTags('two-step')
@Controller()
export class TwoStepController {
  constructor(private readonly twoStep: TwoStep) {}

  @Get('auth/two_step')
  @Staff()
  @Returns('Read whether your two-step login is on', TwoStepStateDto)
  getTwoStep(@CurrentActor() actor: StaffActor): Promise<TwoStepStateDto> {
    return this.twoStep.state(actor.id);
  }

  @Post('auth/two_step/new_secret')
  @Staff()
  @Returns(
    'Get a secret for an authenticator',
    AuthenticatorDto,
    'It changes nothing until it is sent to `turn_on`.',
  )
  newTwoStepSecret(@CurrentActor() actor: StaffActor): AuthenticatorDto {
    return newAuthenticator('Beamdesk', actor.username);
  }

  @Post('auth/two_step/turn_on')
  @Staff()
  @Returns('Turn on two-step login', RecoveryCodesDto, 'Ends your other logins. API tokens go on working.')
  @Fails('two_step.already_on', 'request.too_fast')
  turnOnTwoStep(
    @CurrentActor() actor: StaffActor,
    @Body() body: TurnOnTwoStepDto,
  ): Promise<RecoveryCodesDto> {
    return this.twoStep.turnOn(actor, body);
  }

  @Post('auth/two_step/new_recovery_codes')
  @Staff()
  @Returns('Replace your recovery codes', RecoveryCodesDto)
  @Fails('two_step.not_on', 'request.too_fast')
  renewRecoveryCodes(
    @CurrentActor() actor: StaffActor,
    @Body() body: OwnPasswordDto,
  ): Promise<RecoveryCodesDto> {
    return this.twoStep.renewRecoveryCodes(actor, body.current_password);
  }

  @Post('auth/two_step/turn_off')
  @Staff()
  @Returns('Turn off two-step login', TwoStepStateDto)
  @Fails('request.too_fast')
  turnOffTwoStep(@CurrentActor() actor: StaffActor, @Body() body: OwnPasswordDto): Promise<TwoStepStateDto> {
    return this.twoStep.turnOff(actor, body.current_password);
  }

  @Get('users/:id/two_step')
  @Superuser()
  @Returns('Read whether someone’s two-step login is on', TwoStepStateDto)
  getUserTwoStep(@Id() id: number): Promise<TwoStepStateDto> {
    return this.twoStep.state(id);
  }

  @Post('users/:id/clear_two_step')
  @Superuser()
  @Returns('Turn off two-step login for someone who has lost their phone', TwoStepStateDto)
  @Fails('two_step.own_account')
  clearUserTwoStep(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<TwoStepStateDto> {
    return this.twoStep.clear(actor, id);
  }
}
