import { API_TOKEN_LIMITS } from '@app/contract';
import { InstantField, RecordDto, Shown, StringField, Writable } from '../../../common/fields';

export class ApiTokenDto extends RecordDto {
  @StringField(API_TOKEN_LIMITS.name, { example: 'ERP' })
  name: string;

  @InstantField({ nullable: true, description: 'By default, never.', example: null })
  expires_at: Date | null;

  @InstantField({ nullable: true, description: 'To within five minutes.' })
  last_used_at: Date | null;
}

export class CreateApiTokenDto extends Writable(ApiTokenDto, ['name'], ['expires_at']) {}

export class NewApiTokenDto extends ApiTokenDto {
  @Shown('string', { description: 'Shown this once. Send it as `Authorization: Bearer <token>`.' })
  token: string;
}
