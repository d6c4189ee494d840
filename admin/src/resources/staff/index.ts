import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import { screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ users: ['员工账号', 'Staff'], roles: ['角色与权限', 'Roles'] });

export const staff: Area = {
  resources: [
    {
      name: 'users',
      label: text.users,
      access: 'users.user',
      list: screenOnDemand(() => import('./UserList')),
      create: screenOnDemand(() => import('./UserCreate')),
      edit: screenOnDemand(() => import('./UserEdit')),
    },
    {
      name: 'roles',
      label: text.roles,
      access: 'superuser',
      list: screenOnDemand(() => import('./RoleList')),
      create: screenOnDemand(() => import('./RoleCreate')),
      edit: screenOnDemand(() => import('./RoleEdit')),
    },
  ],
  menu: [
    { group: 'system', label: text.users, to: '/users', icon: BadgeOutlined, access: 'users.view_user' },
    { group: 'system', label: text.roles, to: '/roles', icon: ShieldOutlined, access: 'superuser' },
  ],
};
