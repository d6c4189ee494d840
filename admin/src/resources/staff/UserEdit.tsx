import type { ReactElement } from 'react';
import { resetPassword, type ResetPasswordDto, type UserDto } from '../../api/generated';
import { EditPage } from '../../forms/EditPage';
import { FormButton } from '../../forms/FormDialog';
import { staffName } from '../../lib/names';
import { can, session } from '../../providers/session';
import { NewPasswordInput } from '../../references/account-inputs';
import { text } from './text';
import { UserForm } from './UserForm';
import { ClearTwoStepButton } from './ClearTwoStepButton';

export default function UserEdit(): ReactElement {
  return (
    <EditPage<UserDto>
      title={staffName}
      deleteConsequence={text.deleteUser}
      actions={({ id }) =>
        // One's own password is changed on the profile, which asks for the present one.
        id !== session().user.id && (
          <>
            {can('superuser') && <ClearTwoStepButton userId={id} />}
            <FormButton<ResetPasswordDto>
              label={text.resetPassword}
              hint={text.resetHint}
              done={text.resetDone}
              onSubmit={(values) => resetPassword(id, values)}
            >
              <NewPasswordInput />
            </FormButton>
          </>
        )
      }
    >
      <UserForm />
    </EditPage>
  );
}
