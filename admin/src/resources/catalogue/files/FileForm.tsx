import { PRODUCT_FILE_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useListProductFiles } from '../../../api/generated';
import { Section } from '../../../components/Section';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import { ProductInput, SoftwareInput } from '../../../references/catalogue-references';
import { BilingualInput, BilingualTagsInput } from '../../../forms/bilingual-inputs';
import { shared } from '../common/text';
import { FileSection, type FileSectionProps } from './FileSection';
import { text } from './text';

export function FileForm(file: FileSectionProps): ReactElement {
  const others = useListProductFiles({ range: '[0,99]' }, { query: { enabled: can('products.view_file') } });
  return (
    <>
      <FileSection {...file} />
      <Section title={text.details}>
        <BilingualInput
          source="name"
          label={common.name}
          limit={PRODUCT_FILE_LIMITS.name}
          helperText={text.nameHint}
        />
        <BilingualInput
          source="description"
          label={shared.description}
          limit={PRODUCT_FILE_LIMITS.description}
          rows={2}
        />
        <BilingualTagsInput others={others.data} />
        <FieldGrid>
          <LimitedTextInput source="version" label={shared.version} limit={PRODUCT_FILE_LIMITS.version} />
        </FieldGrid>
      </Section>
      <Section title={text.audience}>
        <FieldGrid>
          <ProductInput source="products" label={text.products} helperText={text.productsHint} multiple />
          <SoftwareInput source="software" helperText={text.softwareHint} />
          <BooleanInput source="is_active" label={shared.publish} helperText={text.publishHint} />
          <BooleanInput
            source="customers_only"
            label={text.customersOnly}
            helperText={text.customersOnlyHint}
          />
        </FieldGrid>
      </Section>
    </>
  );
}
