import type { ReactElement } from 'react';
import type { RoleDto } from '../../api/generated';
import { EditPage } from '../../forms/EditPage';
import { roleName } from './role-name';
import { RoleForm } from './RoleForm';

export default function RoleEdit(): ReactElement {
  return (
    <EditPage<RoleDto> title={roleName}>
      <RoleForm />
    </EditPage>
  );
}
