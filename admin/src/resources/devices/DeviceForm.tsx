import { DEVICE_LIMITS, WARRANTY_MONTHS } from '@app/contract';
import type { ReactElement } from 'react';
import { NumberInput, required } from 'react-admin';
import { Section } from '../../components/Section';
import { FieldGrid } from '../../forms/FieldGrid';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { DayInput } from '../../forms/time-inputs';
import { common } from '../../i18n/common';
import { ProductInput, SoftwareInput } from '../../references/catalogue-references';
import { CustomerInput } from '../../references/CustomerInput';
import { text } from './text';

/** The owner is chosen only for a new machine. Afterwards it changes by a transfer. */
export function DeviceForm({ isNew }: { isNew?: boolean }): ReactElement {
  return (
    <>
      <Section title={text.machine}>
        {isNew && <CustomerInput source="customer" validate={required()} />}
        <FieldGrid>
          <LimitedTextInput source="serial_number" label={text.serial} limit={DEVICE_LIMITS.serial_number} />
          <LimitedTextInput
            source="name"
            label={common.name}
            helperText={text.nameHint}
            limit={DEVICE_LIMITS.name}
            optional
          />
          <ProductInput source="product" label={text.model} />
          <SoftwareInput source="software" />
        </FieldGrid>
      </Section>
      <Section title={text.warranty}>
        <FieldGrid columns={3}>
          <DayInput source="delivered_on" label={text.deliveredOn} />
          <NumberInput source="warranty_months" label={text.months} step={1} {...WARRANTY_MONTHS} />
          <DayInput
            source="warranty_ends_on"
            label={text.warrantyEnds}
            helperText={isNew ? text.warrantyEndsHint : text.warrantyEditHint}
          />
        </FieldGrid>
      </Section>
      <Section title={text.license}>
        <FieldGrid>
          <LimitedTextInput
            source="activation_code"
            label={text.code}
            helperText={text.codeHint}
            limit={DEVICE_LIMITS.activation_code}
            optional
          />
          <DayInput source="license_expires_on" label={text.expires} helperText={text.expiresHint} />
        </FieldGrid>
      </Section>
    </>
  );
}
