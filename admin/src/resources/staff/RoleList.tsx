import { PERMISSION_GROUPS } from '@app/contract';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { RoleDto } from '../../api/generated';
import { TextLink } from '../../components/links';
import { ResourceList } from '../../components/ResourceList';
import { common } from '../../i18n/common';
import { say } from '../../i18n/text';
import { joinNames } from '../../lib/names';
import { listPath } from '../../lib/paths';
import { roleName } from './role-name';
import { text } from './text';

const Column = DataTable.Col<RoleDto>;

function reachOf(role: RoleDto): string {
  const groups = PERMISSION_GROUPS.filter(({ permissions }) =>
    permissions.some(({ name }) => role.permissions.includes(name)),
  );
  return joinNames(groups.map(({ label }) => say(label)));
}

export default function RoleList(): ReactElement {
  return (
    <ResourceList<RoleDto>
      sort={{ field: 'id', order: 'ASC' }}
      createLabel={text.createRole}
      emptyHint={text.noRoles}
      card={(role) => ({
        title: roleName(role),
        body: reachOf(role),
        footer: text.memberCount({ count: role.user_count }),
      })}
    >
      <Column
        source="title"
        label={common.name}
        sx={{ whiteSpace: 'nowrap' }}
        render={(role) => <TextLink to={`/roles/${role.id}`}>{roleName(role)}</TextLink>}
      />
      <Column source="name" label={text.roleName} />
      <Column label={text.permissions} render={reachOf} />
      <Column
        source="user_count"
        label={text.members}
        align="right"
        render={(role) => <TextLink to={listPath('users', { group: role.name })}>{role.user_count}</TextLink>}
      />
    </ResourceList>
  );
}
