import { ENCRYPTION, SOFTWARE_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { Section } from '../../../components/Section';
import { EnumInput } from '../../../forms/EnumInput';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { common } from '../../../i18n/common';
import { shared } from '../common/text';
import { text } from './text';

export function SoftwareForm(): ReactElement {
  return (
    <Section title={shared.software}>
      <FieldGrid>
        <LimitedTextInput source="name" label={common.name} limit={SOFTWARE_LIMITS.name} autoFocus />
        <LimitedTextInput source="version" label={shared.version} limit={SOFTWARE_LIMITS.version} />
      </FieldGrid>
      <LimitedTextInput
        source="description"
        label={shared.description}
        limit={SOFTWARE_LIMITS.description}
        rows={2}
      />
      <FieldGrid>
        <EnumInput
          source="encryption"
          of={ENCRYPTION}
          label={text.encryption}
          helperText={text.encryptionHint}
        />
        <BooleanInput source="is_active" label={common.active} helperText={text.activeHint} />
      </FieldGrid>
    </Section>
  );
}
