import type { ReactElement } from 'react';
import type { CreateUserDto } from '../../api/generated';
import { CreatePage } from '../../forms/CreatePage';
import { common } from '../../i18n/common';
import { NewPasswordInput } from '../../references/account-inputs';
import { text } from './text';
import { UserForm } from './UserForm';

export default function UserCreate(): ReactElement {
  return (
    <CreatePage<CreateUserDto>
      title={text.createUser}
      defaultValues={{ is_active: true, is_staff: true, groups: [] }}
    >
      <UserForm password={<NewPasswordInput label={common.password} />} />
    </CreatePage>
  );
}
