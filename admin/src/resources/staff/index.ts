import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import { lazy } from 'react';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ users: ['员工账号', 'Staff'], roles: ['角色与权限', 'Roles'] });

export const staff: Area = {
  resources: [
    {
      name: 'users',
      label: text.users,
      access: 'users.user',
      list: lazy(() => import('./UserList')),
      create: lazy(() => import('./UserCreate')),
      edit: lazy(() => import('./UserEdit')),
    },
    {
      name: 'roles',
      label: text.roles,
      access: 'superuser',
      list: lazy(() => import('./RoleList')),
      create: lazy(() => import('./RoleCreate')),
      edit: lazy(() => import('./RoleEdit')),
    },
  ],
  menu: [
    { group: 'system', label: text.users, to: '/users', icon: BadgeOutlined, access: 'users.view_user' },
    { group: 'system', label: text.roles, to: '/roles', icon: ShieldOutlined, access: 'superuser' },
  ],
};
