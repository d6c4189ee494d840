import {
  CHANNEL_KIND,
  CHANNEL_LIMITS,
  CHANNEL_LOCALE,
  eventsOf,
  NOTICE_EVENT,
  type ChannelKind,
} from '@app/contract';
import { Alert, Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, CheckboxGroupInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Section } from '../../../components/Section';
import { EnumInput } from '../../../forms/EnumInput';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { common } from '../../../i18n/common';
import { locale } from '../../../i18n/locale';
import { session } from '../../../providers/session';
import { CONNECTION_INPUTS } from './connection-inputs';
import { connectionHints, text } from './text';
import { newWebhookSecret } from './webhook-secret';

const ROBOTS: ChannelKind[] = ['wecom', 'dingtalk', 'feishu'];

export function ChannelInputs({ isNew = false }: { isNew?: boolean }): ReactElement {
  const { setValue } = useFormContext();
  const kind = useWatch({ name: 'kind' }) as ChannelKind;
  const Connection = CONNECTION_INPUTS[kind];
  const { offered } = eventsOf(kind);

  const startAs = (next: ChannelKind): void => {
    setValue('events', eventsOf(next).usual);
    setValue('secret', next === 'webhook' ? newWebhookSecret() : '');
  };

  return (
    <>
      <Section title={text.channel}>
        <FieldGrid>
          <EnumInput
            source="kind"
            label={text.kind}
            of={CHANNEL_KIND}
            readOnly={!isNew}
            onChange={(event) => startAs((event as { target: { value: ChannelKind } }).target.value)}
          />
          <LimitedTextInput source="name" label={common.name} limit={CHANNEL_LIMITS.name} />
          {kind !== 'webhook' && <EnumInput source="locale" label={text.locale} of={CHANNEL_LOCALE} />}
          <BooleanInput source="is_active" label={common.active} helperText={false} />
        </FieldGrid>
        {!session().public_url && kind !== 'webhook' && <Alert severity="info">{text.noPublicUrl}</Alert>}
      </Section>
      <Section title={text.connection} hint={connectionHints[kind]}>
        <Box key={kind} sx={{ mt: 1, '& .ra-input': { mb: 1 } }}>
          <Connection />
        </Box>
        {!isNew && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
            {text.testsSaved}
          </Typography>
        )}
      </Section>
      <Section title={text.events} hint={ROBOTS.includes(kind) ? text.groupReads : undefined}>
        <CheckboxGroupInput
          source="events"
          label={false}
          helperText={false}
          translateChoice={false}
          choices={NOTICE_EVENT.choices(locale).filter(({ id }) => offered.includes(id))}
          sx={{
            m: 0,
            width: '100%',
            '& .MuiFormGroup-root': { display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' } },
          }}
        />
      </Section>
    </>
  );
}
