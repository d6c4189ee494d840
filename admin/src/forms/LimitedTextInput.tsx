import { FIELD_PROBLEMS, lengthOf, type TextLimit, type Wording } from '@app/contract';
import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { say } from '../i18n/text';

interface TextRules {
  limit: TextLimit;
  /** Such as the contract's `USERNAME_FORMAT`. */
  pattern?: { pattern: RegExp; problem: Wording };
  /** May be left empty although the limit has a minimum. It is then null. */
  optional?: boolean;
}

function problemWith(
  value: string,
  { limit: { min = 0, max }, pattern, optional }: TextRules,
): string | undefined {
  if (!value && (optional || min === 0)) return undefined;
  if (min > 0 && !value.trim()) return say(FIELD_PROBLEMS.required);
  if (pattern && !pattern.pattern.test(value)) return say(pattern.problem);
  if (lengthOf(value) < min) return say(FIELD_PROBLEMS.tooShort, { min });
  return lengthOf(value) > max ? say(FIELD_PROBLEMS.tooLong, { max }) : undefined;
}

/** Text that follows a limit from the contract. `rows` makes it a growing text area. */
export function LimitedTextInput({
  limit,
  pattern,
  optional,
  rows,
  ...input
}: TextRules & Omit<TextInputProps, 'validate'> & { label: string | false }): ReactElement {
  const validate = Object.assign(
    (value?: string | null) => problemWith(value ?? '', { limit, pattern, optional }),
    {
      isRequired: !!limit.min && !optional,
    },
  );
  return (
    <TextInput
      validate={validate}
      parse={(value: string) => (optional && !value ? null : value)}
      multiline={!!rows}
      minRows={rows}
      autoComplete="off"
      {...input}
    />
  );
}
