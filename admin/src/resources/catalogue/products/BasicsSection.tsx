import { PRODUCT_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { BooleanInput, NumberInput } from 'react-admin';
import { useListProducts } from '../../../api/generated';
import { Section } from '../../../components/Section';
import { FieldGrid } from '../../../forms/FieldGrid';
import { common } from '../../../i18n/common';
import { BilingualInput, BilingualTagsInput } from '../../../forms/bilingual-inputs';
import { shared } from '../common/text';
import { text } from './text';

export function BasicsSection({ hint }: { hint?: string }): ReactElement {
  return (
    <Section title={text.basics} hint={hint}>
      <BilingualInput source="name" label={common.name} limit={PRODUCT_LIMITS.name} />
      <BilingualInput source="description" label={text.summary} limit={PRODUCT_LIMITS.description} rows={3} />
      <BilingualTagsInput others={useListProducts({ range: '[0,99]' }).data} />
      <FieldGrid>
        <NumberInput source="price" label={text.price} helperText={text.priceHint} />
        <BooleanInput source="is_active" label={shared.publish} helperText={text.publishHint} />
      </FieldGrid>
    </Section>
  );
}
