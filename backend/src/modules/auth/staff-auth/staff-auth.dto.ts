import { PERMISSIONS, type Permission } from '@app/contract';
import { InstantField, ListField, rules, Shown, StringField } from '../../../common/fields';
import { UserDto } from '../../users';

/** Looser than an account's own limits, so that any near miss is simply a wrong login. */
const TYPED = { min: 1, max: 200 };

export class LoginDto {
  @StringField(TYPED, { example: 'admin' })
  username: string;

  @StringField(TYPED)
  password: string;

  @StringField(
    { max: TYPED.max },
    {
      optional: true,
      description: 'With two-step login on: the authenticator’s code, or a recovery code.',
      example: '',
    },
  )
  code?: string;
}

export class LoginStateDto {
  @Shown(UserDto)
  user: UserDto;

  @InstantField({
    nullable: true,
    description: 'When the session ends. Null for an API token that does not.',
  })
  expires: Date | null;

  @ListField(rules.oneOf(PERMISSIONS), PERMISSIONS.length, { description: 'For a superuser, all of them.' })
  permissions: Permission[];

  @Shown('string', { description: 'The business time zone.', example: 'Asia/Shanghai' })
  time_zone: string;

  @Shown('string', {
    nullable: true,
    description: 'What links that leave the site start with, if it is set.',
  })
  public_url: string | null;
}
