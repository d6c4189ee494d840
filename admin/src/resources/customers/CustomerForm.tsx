import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { Section } from '../../components/Section';
import { FieldGrid } from '../../forms/FieldGrid';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { CustomerInputs } from '../../references/CustomerInputs';
import { text } from './text';

export function CustomerForm({ codeHint }: { codeHint: string }): ReactElement {
  return (
    <>
      <Section title={text.details}>
        <CustomerInputs />
      </Section>
      <Section title={text.access}>
        <FieldGrid>
          <LimitedTextInput
            source="auth_code"
            label={text.code}
            helperText={codeHint}
            limit={CUSTOMER_LIMITS.auth_code}
            pattern={AUTH_CODE_FORMAT}
            optional
          />
          <BooleanInput source="is_active" label={text.active} />
        </FieldGrid>
      </Section>
    </>
  );
}
