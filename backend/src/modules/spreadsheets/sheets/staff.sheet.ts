import { wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { roleList, userList } from '../../users';
import { created_at, is_active } from './shared-columns';

export const userSheet = defineSheet({
  resource: 'users',
  title: wording('员工账号', 'Staff accounts'),
  access: 'users.view_user',
  list: userList,
  columns: {
    username: { label: wording('用户名', 'Username') },
    full_name: { label: wording('姓名', 'Full name') },
    display_name: { label: wording('显示名', 'Display name') },
    email: { label: wording('邮箱', 'Email') },
    groups: {
      label: wording('角色', 'Roles'),
      kind: kinds.names,
      from: `ARRAY(SELECT coalesce(nullif(title, ''), name) FROM roles WHERE name = ANY(u.groups) ORDER BY id)`,
    },
    is_superuser: { label: wording('超级管理员', 'Superuser'), kind: kinds.flag },
    is_staff: { label: wording('可登录后台', 'May log in'), kind: kinds.flag },
    is_active,
    created_at,
  },
});

export const roleSheet = defineSheet({
  resource: 'roles',
  title: wording('角色', 'Roles'),
  access: 'users.view_user',
  list: roleList,
  columns: {
    title: { label: wording('名称', 'Title') },
    name: { label: wording('标识', 'Name') },
    permissions: { label: wording('权限', 'Permissions'), kind: kinds.names },
    user_count: { label: wording('人数', 'Members'), kind: kinds.amount },
    created_at,
  },
});
