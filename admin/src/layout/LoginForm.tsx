import { Alert, Button, Stack, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { ApiError } from '../api/api-error';
import type { LoginDto } from '../api/generated';
import { common } from '../i18n/common';
import { text } from './text';

interface LoginFormProps {
  /** Fixes the account, when only its password is wanted again. */
  username?: string;
  onSubmit: (credentials: LoginDto) => Promise<unknown>;
}

export function LoginForm({ username, onSubmit }: LoginFormProps): ReactElement {
  const [needsCode, setNeedsCode] = useState(false);
  const asksForCode = (error: ApiError): boolean => error.code === 'auth.code_required';
  const { mutate, error, isPending } = useMutation<unknown, ApiError, LoginDto>({
    mutationFn: (credentials) => onSubmit(credentials),
    onError: (refusal) => setNeedsCode((needed) => needed || asksForCode(refusal)),
    gcTime: 0,
  });

  return (
    <Stack
      component="form"
      spacing={2}
      onSubmit={(event) => {
        event.preventDefault();
        mutate(Object.fromEntries(new FormData(event.currentTarget)) as unknown as LoginDto);
      }}
    >
      <TextField
        name="username"
        label={common.username}
        defaultValue={username}
        autoComplete="username"
        autoFocus={!username}
        required
        slotProps={{
          htmlInput: { readOnly: !!username, autoCapitalize: 'none' },
          inputLabel: { required: false },
        }}
      />
      <TextField
        name="password"
        label={common.password}
        type="password"
        autoComplete="current-password"
        autoFocus={!!username}
        required
        slotProps={{ inputLabel: { required: false } }}
      />
      {needsCode && (
        <TextField
          name="code"
          label={text.code}
          helperText={text.codeHint}
          autoComplete="one-time-code"
          autoFocus
          required
        />
      )}
      {error && !asksForCode(error) && <Alert severity="error">{error.message}</Alert>}
      <Button type="submit" variant="contained" size="large" loading={isPending}>
        {text.logIn}
      </Button>
    </Stack>
  );
}
