import { PRODUCT_ORDER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { NumberInput, required } from 'react-admin';
import { Section } from '../../../components/Section';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { common } from '../../../i18n/common';
import { SoftwareInput } from '../../../references/catalogue-references';
import { CustomerInput } from '../../../references/CustomerInput';
import { text } from './text';

export function ProductOrderForm(): ReactElement {
  return (
    <Section title={text.order}>
      <FieldGrid>
        <CustomerInput source="customer" validate={required()} />
        <SoftwareInput source="software" validate={required()} />
        <NumberInput
          source="quantity"
          label={text.quantity}
          helperText={text.quantityHint}
          validate={required()}
          step={1}
          {...PRODUCT_ORDER_LIMITS.quantity}
        />
        <LimitedTextInput source="reference" label={text.reference} limit={PRODUCT_ORDER_LIMITS.reference} />
      </FieldGrid>
      <LimitedTextInput source="remark" label={common.remark} limit={PRODUCT_ORDER_LIMITS.remark} rows={2} />
    </Section>
  );
}
