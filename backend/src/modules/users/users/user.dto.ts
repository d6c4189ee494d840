import { PASSWORD_FORMAT, ROLE_LIMITS, USER_LIMITS, USERNAME_FORMAT } from '@app/contract';
import { IntersectionType } from '@nestjs/swagger';
import {
  BooleanField,
  Editable,
  EmailField,
  ListField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';

const MAX_ROLES = 50;

export class UserDto extends RevisionedDto {
  @StringField(USER_LIMITS.username, {
    format: USERNAME_FORMAT,
    description: 'Letters, digits and `.@+-_`. Case makes no difference.',
    example: 'engineer1',
  })
  username: string;

  @StringField(USER_LIMITS.full_name, { example: '示例工程师' })
  full_name: string;

  @StringField(USER_LIMITS.display_name, { example: '示例工程师' })
  display_name: string;

  @EmailField()
  email: string;

  @BooleanField({ description: 'Holds every permission.', example: false })
  is_superuser: boolean;

  @BooleanField({ description: 'True by default. When false, the account cannot log in.' })
  is_staff: boolean;

  @BooleanField({ description: 'True by default. When false, the account cannot log in.' })
  is_active: boolean;

  @ListField(rules.text(ROLE_LIMITS.name), MAX_ROLES, {
    description: 'Names of roles.',
    example: ['engineer'],
  })
  groups: string[];
}

export class UserNameDto {
  @Shown('integer')
  id: number;

  @Shown('string', { description: 'The display name, else the full name, else the username.' })
  name: string;

  @Shown('boolean', { description: 'Whether orders can be assigned to them.' })
  is_active: boolean;

  @Shown('boolean', { description: 'Whether their roles let them work on orders.' })
  works_on_orders: boolean;
}

class PasswordDto {
  @StringField(USER_LIMITS.password, { format: PASSWORD_FORMAT, example: 'choose-your-own-1' })
  password: string;
}

export class ResetPasswordDto extends PasswordDto {
  @StringField(
    { max: USER_LIMITS.password.max },
    { optional: true, description: 'Needed to change your own password.' },
  )
  current_password?: string;
}

class UserFields extends Writable(
  UserDto,
  ['username'],
  ['full_name', 'display_name', 'email', 'is_superuser', 'is_staff', 'is_active', 'groups'],
) {}

export class CreateUserDto extends IntersectionType(UserFields, Writable(PasswordDto, [], ['password'])) {}

export class UpdateUserDto extends Editable(UserFields) {}
