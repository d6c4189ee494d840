import { PERMISSIONS, ROLE_LIMITS, type Permission } from '@app/contract';
import {
  Editable,
  ListField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';

export class RoleDto extends RevisionedDto {
  @StringField(ROLE_LIMITS.name, { description: 'What a user’s `groups` holds.', example: 'dispatcher' })
  name: string;

  @StringField(ROLE_LIMITS.title, { description: 'What screens show.', example: '调度员' })
  title: string;

  @ListField(rules.oneOf(PERMISSIONS), PERMISSIONS.length)
  permissions: Permission[];

  @Shown('integer')
  user_count: number;
}

export class CreateRoleDto extends Writable(RoleDto, ['name'], ['title', 'permissions']) {}

export class UpdateRoleDto extends Editable(CreateRoleDto) {}
