import { USER_LIMITS, USERNAME_FORMAT } from '@app/contract';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput, CheckboxGroupInput } from 'react-admin';
import { useListRoles } from '../../api/generated';
import { Section } from '../../components/Section';
import { FieldGrid } from '../../forms/FieldGrid';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { common } from '../../i18n/common';
import { can } from '../../providers/session';
import { PersonInputs } from '../../references/account-inputs';
import { roleName } from './role-name';
import { text } from './text';

export function UserForm({ password }: { password?: ReactNode }): ReactElement {
  const roles = useListRoles().data ?? [];
  return (
    <>
      <Section title={text.account}>
        <FieldGrid>
          <LimitedTextInput
            source="username"
            label={common.username}
            limit={USER_LIMITS.username}
            pattern={USERNAME_FORMAT}
          />
          {password}
        </FieldGrid>
        <PersonInputs />
      </Section>
      <Section title={text.rights} hint={text.rightsHint}>
        <CheckboxGroupInput
          source="groups"
          label={text.role}
          choices={roles.map((role) => ({ id: role.name, name: roleName(role) })).reverse()}
          translateChoice={false}
          options={{ color: 'secondary' }}
          parse={(names: unknown[]) => names.map(String)}
        />
        <FieldGrid columns={3}>
          <BooleanInput source="is_active" label={common.active} helperText={text.activeHint} />
          <BooleanInput source="is_staff" label={text.isStaff} />
          {can('superuser') && (
            <BooleanInput source="is_superuser" label={text.superuser} helperText={text.superuserHint} />
          )}
        </FieldGrid>
      </Section>
    </>
  );
}
