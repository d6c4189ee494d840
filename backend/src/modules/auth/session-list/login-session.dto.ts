import { InstantField, RecordDto, Shown } from '../../../common/fields';

export class LoginSessionDto extends RecordDto {
  @Shown('string', { description: 'What the browser called itself.' })
  user_agent: string;

  @Shown('string', { description: 'Where the login came from.', example: '203.0.113.7' })
  ip: string;

  @InstantField({ nullable: true, description: 'To within five minutes.' })
  last_used_at: Date | null;

  @InstantField({ nullable: true })
  expires_at: Date | null;

  @Shown('boolean', { description: 'The one that this call was made with.' })
  is_current: boolean;
}
