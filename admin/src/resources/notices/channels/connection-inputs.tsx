import {
  CHANNEL_LIMITS,
  HIDDEN,
  SMTP_HOST_FORMAT,
  SMTP_SECURITY,
  TEMPLATE_KEY_FORMAT,
  TEMPLATE_VALUE,
  USER_LIMITS,
  type ChannelKind,
  type SmtpSecurity,
  type TextLimit,
} from '@app/contract';
import { Box, Button } from '@mui/material';
import type { FocusEvent, ReactElement } from 'react';
import { NumberInput, required } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { CopyButton } from '../../../components/CopyButton';
import { EnumInput } from '../../../forms/EnumInput';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { common } from '../../../i18n/common';
import { locale } from '../../../i18n/locale';
import { text } from './text';
import { newWebhookSecret } from './webhook-secret';

const USUAL_PORTS: Record<SmtpSecurity, number> = { tls: 465, starttls: 587, none: 25 };
const KEY_EXAMPLES = { reference: 'character_string1', status: 'phrase2', summary: 'thing3', time: 'time4' };

const needed = ({ max }: TextLimit): TextLimit => ({ min: 1, max });

/** What is typed or pasted must replace a hidden value, and not join its dots. */
function selectHidden({ target }: FocusEvent<HTMLInputElement>): void {
  if (target.value.includes(HIDDEN)) target.select();
}

function UrlInput({ label }: { label: string }): ReactElement {
  return (
    <LimitedTextInput
      source="url"
      label={label}
      limit={needed(CHANNEL_LIMITS.url)}
      helperText={text.hiddenHint}
      onFocus={selectHidden}
    />
  );
}

function SecretInput({ label, hint }: { label: string; hint?: string }): ReactElement {
  return (
    <LimitedTextInput
      source="secret"
      type="password"
      autoComplete="new-password"
      label={label}
      limit={CHANNEL_LIMITS.secret}
      helperText={hint}
      onFocus={selectHidden}
    />
  );
}

function RobotInputs(): ReactElement {
  return <UrlInput label={text.robotUrl} />;
}

function SignedRobotInputs(): ReactElement {
  return (
    <>
      <RobotInputs />
      <FieldGrid>
        <SecretInput label={text.robotSecret} hint={text.robotSecretHint} />
        <LimitedTextInput
          source="keyword"
          label={text.keyword}
          limit={CHANNEL_LIMITS.keyword}
          helperText={text.keywordHint}
        />
      </FieldGrid>
    </>
  );
}

function WebhookInputs(): ReactElement {
  const { setValue } = useFormContext();
  const secret = useWatch({ name: 'secret' }) as string;
  const isShown = secret !== HIDDEN;
  return (
    <>
      <UrlInput label={text.webhookUrl} />
      <LimitedTextInput
        source="secret"
        label={text.webhookSecret}
        limit={needed(CHANNEL_LIMITS.secret)}
        helperText={isShown ? text.webhookSecretHint : text.hiddenHint}
        onFocus={selectHidden}
      />
      <Box sx={{ display: 'flex', gap: 1 }}>
        {isShown && <CopyButton value={secret} label={common.copy} />}
        <Button
          variant="outlined"
          onClick={() => setValue('secret', newWebhookSecret(), { shouldDirty: true })}
        >
          {text.newSecret}
        </Button>
      </Box>
    </>
  );
}

function EmailInputs(): ReactElement {
  const { setValue } = useFormContext();
  return (
    <FieldGrid>
      <LimitedTextInput
        source="smtp_host"
        label={text.smtpHost}
        limit={needed(CHANNEL_LIMITS.smtp_host)}
        pattern={SMTP_HOST_FORMAT}
      />
      <LimitedTextInput source="sender" type="email" label={text.sender} limit={needed(USER_LIMITS.email)} />
      <EnumInput
        source="smtp_security"
        label={text.smtpSecurity}
        of={SMTP_SECURITY}
        onChange={(event) =>
          setValue('smtp_port', USUAL_PORTS[(event as { target: { value: SmtpSecurity } }).target.value])
        }
      />
      <NumberInput source="smtp_port" label={text.smtpPort} validate={required()} />
      <LimitedTextInput source="smtp_username" label={common.username} limit={CHANNEL_LIMITS.smtp_username} />
      <SecretInput label={text.smtpPassword} />
    </FieldGrid>
  );
}

function TemplateInputs(): ReactElement {
  return (
    <>
      <LimitedTextInput
        source="template_id"
        label={text.templateId}
        limit={needed(CHANNEL_LIMITS.template_id)}
      />
      <FieldGrid>
        {TEMPLATE_VALUE.choices(locale).map(({ id, name }) => (
          <LimitedTextInput
            key={id}
            source={`template_keys.${id}`}
            label={text.templateKey({ value: name })}
            helperText={text.templateKeyHint({ example: KEY_EXAMPLES[id] })}
            limit={CHANNEL_LIMITS.template_key}
            pattern={TEMPLATE_KEY_FORMAT}
          />
        ))}
      </FieldGrid>
    </>
  );
}

export const CONNECTION_INPUTS: Record<ChannelKind, () => ReactElement> = {
  wecom: RobotInputs,
  dingtalk: SignedRobotInputs,
  feishu: SignedRobotInputs,
  email: EmailInputs,
  wechat: TemplateInputs,
  webhook: WebhookInputs,
};
