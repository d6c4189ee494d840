import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, SelectInput } from 'react-admin';
import { useListRoles, type UserDto } from '../../api/generated';
import { ResourceList } from '../../components/ResourceList';
import { StatusChip } from '../../components/StatusChip';
import { ActiveInput } from '../../forms/FlagInput';
import { common } from '../../i18n/common';
import { staffName } from '../../lib/names';
import { roleName } from './role-name';
import { text } from './text';
import { EditLink } from '../../components/EditLink';

const Column = DataTable.Col<UserDto>;

function statusOf({ is_active, is_staff }: UserDto): ReactElement {
  if (!is_active) return <StatusChip label={common.inactive} />;
  return is_staff ? (
    <StatusChip label={common.active} tone="success" />
  ) : (
    <StatusChip label={text.cannotLogIn} />
  );
}

export default function UserList(): ReactElement {
  const roles = (useListRoles().data ?? []).map((role) => ({ id: role.name, name: roleName(role) }));
  const rolesOf = (user: UserDto): ReactElement => (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
      {user.is_superuser && <StatusChip label={text.superuser} tone="warning" />}
      {roles
        .filter(({ id }) => user.groups.includes(id))
        .map(({ id, name }) => (
          <StatusChip key={id} label={name} />
        ))}
    </Box>
  );

  return (
    <ResourceList<UserDto>
      search={text.searchUsers}
      filters={
        <>
          <SelectInput
            source="group"
            label={text.role}
            choices={roles}
            emptyText="—"
            translateChoice={false}
          />
          <ActiveInput />
        </>
      }
      createLabel={text.createUser}
      emptyHint={text.noUsers}
      card={(user) => ({
        title: staffName(user),
        badge: statusOf(user),
        footer: (
          <>
            {user.username}
            {rolesOf(user)}
          </>
        ),
      })}
    >
      <Column
        source="full_name"
        label={text.person}
        render={(user) => <EditLink id={user.id}>{staffName(user)}</EditLink>}
      />
      <Column source="username" label={common.username} />
      <Column label={text.role} render={rolesOf} />
      <Column source="email" label={common.email} />
      <Column source="is_active" label={common.status} render={statusOf} />
    </ResourceList>
  );
}
