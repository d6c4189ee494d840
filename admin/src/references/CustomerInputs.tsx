import { CUSTOMER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { FieldGrid } from '../forms/FieldGrid';
import { LimitedTextInput } from '../forms/LimitedTextInput';
import { common } from '../i18n/common';

/** Who a customer is and how to reach them: on their own form, and wherever one is added on the spot. */
export function CustomerInputs(): ReactElement {
  return (
    <>
      <LimitedTextInput
        source="company_name"
        label={common.company}
        limit={CUSTOMER_LIMITS.company_name}
        autoFocus
      />
      <FieldGrid>
        <LimitedTextInput source="full_name" label={common.contact} limit={CUSTOMER_LIMITS.full_name} />
        <LimitedTextInput
          source="phone_number"
          type="tel"
          label={common.phone}
          limit={CUSTOMER_LIMITS.phone_number}
        />
      </FieldGrid>
      <LimitedTextInput source="address" label={common.address} limit={CUSTOMER_LIMITS.address} />
      <LimitedTextInput source="remark" label={common.remark} limit={CUSTOMER_LIMITS.remark} rows={2} />
    </>
  );
}
