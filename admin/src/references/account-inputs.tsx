import { PASSWORD_FORMAT, USER_LIMITS } from '@app/contract';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { FieldGrid } from '../forms/FieldGrid';
import { LimitedTextInput } from '../forms/LimitedTextInput';
import { common } from '../i18n/common';
import { defineText } from '../i18n/text';

const text = defineText({
  fullName: ['姓名', 'Full name'],
  displayName: ['显示名称', 'Display name'],
  displayNameHint: ['同事看到的名字，留空则用姓名', 'What colleagues see; by default the full name'],
  currentPassword: ['当前密码', 'Present password'],
  newPassword: ['新密码', 'New password'],
  passwordHint: [
    '{min} 至 {max} 位字母、数字或英文标点',
    '{min} to {max} letters, digits or punctuation marks',
  ],
  show: ['显示密码', 'Show the password'],
});

export function PersonInputs(): ReactElement {
  return (
    <FieldGrid>
      <LimitedTextInput source="full_name" label={text.fullName} limit={USER_LIMITS.full_name} />
      <LimitedTextInput
        source="display_name"
        label={text.displayName}
        helperText={text.displayNameHint}
        limit={USER_LIMITS.display_name}
      />
      <LimitedTextInput source="email" type="email" label={common.email} limit={USER_LIMITS.email} />
    </FieldGrid>
  );
}

export function CurrentPasswordInput({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  return (
    <LimitedTextInput
      source="current_password"
      type="password"
      label={text.currentPassword}
      autoComplete="current-password"
      limit={{ ...USER_LIMITS.password, min: 1 }}
      autoFocus={autoFocus}
    />
  );
}

export function NewPasswordInput({ label = text.newPassword }: { label?: string }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <LimitedTextInput
      source="password"
      type={shown ? 'text' : 'password'}
      label={label}
      autoComplete="new-password"
      helperText={text.passwordHint(USER_LIMITS.password)}
      limit={USER_LIMITS.password}
      pattern={PASSWORD_FORMAT}
      slotProps={{
        input: {
          endAdornment: (
            <IconButton
              size="small"
              edge="end"
              aria-label={text.show}
              aria-pressed={shown}
              onClick={() => setShown(!shown)}
            >
              <VisibilityOutlined fontSize="small" />
            </IconButton>
          ),
        },
      }}
    />
  );
}
