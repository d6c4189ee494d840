import { USER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { text } from './text';

export function PasswordInput({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  return (
    <LimitedTextInput
      source="current_password"
      type="password"
      label={text.password}
      autoComplete="current-password"
      limit={{ ...USER_LIMITS.password, min: 1 }}
      autoFocus={autoFocus}
    />
  );
}
