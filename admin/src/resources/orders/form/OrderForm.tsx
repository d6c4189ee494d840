import { ORDER_CATEGORY, ORDER_LIMITS, PRIORITY } from '@app/contract';
import type { ReactElement, ReactNode } from 'react';
import { Section } from '../../../components/Section';
import { EnumInput } from '../../../forms/EnumInput';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { InstantInput } from '../../../forms/time-inputs';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import { StaffInput } from '../../../references/StaffInput';
import { text } from '../text';
import { CustomerPicker } from './CustomerPicker';
import { DeviceInput } from './DeviceInput';

export function AssignmentInputs(): ReactElement {
  return (
    <>
      <StaffInput
        source="served_by_ids"
        label={text.assignees}
        assignable
        multiple
        parse={(ids: number[] | null) => ids ?? []}
      />
      <InstantInput source="visit_at" label={text.visit} />
    </>
  );
}

/** `children` follow the customer picker. */
export function OrderForm({ children }: { children?: ReactNode }): ReactElement {
  return (
    <>
      <Section title={common.customer}>
        {can('customers.view_customer') && <CustomerPicker />}
        {children}
        <FieldGrid>
          <LimitedTextInput source="contact_name" label={common.contact} limit={ORDER_LIMITS.contact_name} />
          <LimitedTextInput
            source="phone_number"
            type="tel"
            label={common.phone}
            limit={ORDER_LIMITS.phone_number}
          />
          <LimitedTextInput source="company_name" label={common.company} limit={ORDER_LIMITS.company_name} />
          <LimitedTextInput source="address" label={common.address} limit={ORDER_LIMITS.address} />
        </FieldGrid>
      </Section>
      <Section title={text.problem}>
        <LimitedTextInput
          source="details"
          label={text.details}
          helperText={text.seenByCustomer}
          limit={ORDER_LIMITS.details}
          rows={3}
        />
        <FieldGrid columns={3}>
          {can('devices.view_device') && <DeviceInput />}
          <EnumInput source="category" label={text.category} of={ORDER_CATEGORY} />
          <EnumInput source="priority" label={text.priority} of={PRIORITY} />
        </FieldGrid>
      </Section>
      <Section title={text.handling}>
        <FieldGrid columns={3}>
          <AssignmentInputs />
          <LimitedTextInput source="reference" label={text.reference} limit={ORDER_LIMITS.reference} />
        </FieldGrid>
        <LimitedTextInput
          source="internal_notes"
          label={text.internalNotes}
          helperText={text.internal}
          limit={ORDER_LIMITS.internal_notes}
          rows={2}
        />
      </Section>
    </>
  );
}
