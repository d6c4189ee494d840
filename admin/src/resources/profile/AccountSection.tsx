import type { ReactElement } from 'react';
import { resetPassword, updateUser, type ResetPasswordDto, type UpdateUserDto } from '../../api/generated';
import { Fact, Facts } from '../../components/Facts';
import { Section } from '../../components/Section';
import { FormButton } from '../../forms/FormDialog';
import { common } from '../../i18n/common';
import { dotted } from '../../lib/names';
import { loadSession, session, useSession } from '../../providers/session';
import { CurrentPasswordInput, NewPasswordInput, PersonInputs } from '../../references/account-inputs';
import { text } from './text';

export function AccountSection(): ReactElement {
  const { id, username, full_name, display_name, email } = (useSession() ?? session()).user;
  const actions = (
    <>
      <FormButton<UpdateUserDto>
        label={text.editAccount}
        defaultValues={{ full_name, display_name, email }}
        done={common.saved}
        onSubmit={(values) => updateUser(id, values).then(loadSession)}
      >
        <PersonInputs />
      </FormButton>
      <FormButton<ResetPasswordDto>
        label={text.changePassword}
        hint={text.passwordHint}
        done={text.passwordChanged}
        onSubmit={(values) => resetPassword(id, values)}
      >
        <CurrentPasswordInput autoFocus />
        <NewPasswordInput />
      </FormButton>
    </>
  );

  return (
    <Section title={text.account} actions={actions}>
      <Facts>
        <Fact label={common.username}>{username}</Fact>
        <Fact label={text.name}>{dotted(...new Set([full_name, display_name]))}</Fact>
        <Fact label={common.email}>{email}</Fact>
      </Facts>
    </Section>
  );
}
