import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { useLocale } from '../i18n/use-locale';
import { TextField } from './FormField';

interface Props {
  name: string;
  label: string;
  hint?: string;
}

/** Not masked: it is copied from a message or a note, and a slip costs one of only five free tries. */
export function AuthCodeField(props: Props): ReactElement {
  const locale = useLocale();
  return (
    <TextField
      {...props}
      limit={CUSTOMER_LIMITS.auth_code}
      inputMode="numeric"
      autoComplete="off"
      check={(code) => (AUTH_CODE_FORMAT.pattern.test(code) ? undefined : AUTH_CODE_FORMAT.problem[locale])}
    />
  );
}
