import type { ReactElement } from 'react';
import type { CreateRoleDto } from '../../api/generated';
import { CreatePage } from '../../forms/CreatePage';
import { RoleForm } from './RoleForm';
import { text } from './text';

export default function RoleCreate(): ReactElement {
  return (
    <CreatePage<CreateRoleDto> title={text.createRole} defaultValues={{ permissions: [] }}>
      <RoleForm />
    </CreatePage>
  );
}
