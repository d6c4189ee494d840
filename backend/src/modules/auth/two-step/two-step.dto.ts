import { TWO_STEP_LIMITS, TWO_STEP_SECRET_FORMAT } from '@app/contract';
import { Shown, StringField } from '../../../common/fields';

export class TwoStepStateDto {
  @Shown('boolean')
  is_on: boolean;

  @Shown('integer', { example: 10 })
  recovery_codes_left: number;
}

export class AuthenticatorDto {
  @Shown('string', { description: 'Base32, for typing into an authenticator.' })
  secret: string;

  @Shown('string', { description: 'The `otpauth://` link, for a QR code.' })
  uri: string;
}

export class OwnPasswordDto {
  @StringField({ min: 1, max: 200 })
  current_password: string;
}

export class TurnOnTwoStepDto extends OwnPasswordDto {
  @StringField(TWO_STEP_LIMITS.secret, {
    format: TWO_STEP_SECRET_FORMAT,
    description: 'As `new_secret` gave it.',
  })
  secret: string;

  @StringField(TWO_STEP_LIMITS.code, { description: 'What the authenticator shows now.', example: '492039' })
  code: string;
}

export class RecoveryCodesDto {
  @Shown(['string'], {
    description: 'Shown this once. Each can stand in for a code one time.',
    example: ['k7m2p-x9qrt'],
  })
  recovery_codes: string[];
}
