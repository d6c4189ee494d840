import { ROLE_LIMITS } from '@app/contract';
import { rules } from '../../../common/fields';
import { byFlag, columnsOf, defineFilter, defineList, defineView } from '../../../common/listing';
import { sql } from '../../../common/records';
import { matching } from '../../../common/search';
import type { UserDto, UserNameDto } from './user.dto';

/** These expressions name the `users` table `u`. */
export const CAN_LOG_IN = '(u.is_active AND u.is_staff)';
export const nameOfUser = `coalesce(nullif(u.display_name, ''), nullif(u.full_name, ''), u.username)`;
export const permissionsOfUser = 'ARRAY(SELECT unnest(permissions) FROM roles WHERE name = ANY(u.groups))';

export const userView = defineView<UserDto>({
  table: 'users',
  alias: 'u',
  fields: columnsOf('u', [
    'id',
    'username',
    'full_name',
    'display_name',
    'email',
    'is_superuser',
    'is_staff',
    'is_active',
    'groups',
    'revision',
    'created_at',
  ]),
});

export const userList = defineList(userView, {
  search: matching('u.search_text'),
  sort: ['username', 'full_name', 'display_name', 'email', 'is_active'],
  filters: {
    is_active: byFlag('u.is_active', 'Active accounts.'),
    is_staff: byFlag('u.is_staff', 'Staff accounts.'),
    is_superuser: byFlag('u.is_superuser', 'Superusers.'),
    group: defineFilter<string>(
      'The name of a role.',
      rules.text(ROLE_LIMITS.name),
      (name) => sql`${name} = ANY(u.groups)`,
    ),
  },
});

export const userNameList = defineList(
  defineView<UserNameDto>({
    table: 'users',
    alias: 'u',
    fields: {
      id: 'u.id',
      name: nameOfUser,
      is_active: CAN_LOG_IN,
      works_on_orders: `(u.is_superuser OR 'aftersales.change_order' = ANY(${permissionsOfUser}))`,
    },
  }),
  {
    search: matching('u.search_text'),
    sort: ['name'],
    defaultSort: ['name', 'ASC'],
    filters: { is_active: byFlag(CAN_LOG_IN, 'Those who can log in.') },
  },
);
