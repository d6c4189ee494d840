import { API_TOKEN_LIMITS } from '@app/contract';
import { Alert, AlertTitle, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import {
  createApiToken,
  deleteApiToken,
  useListApiTokens,
  type ApiTokenDto,
  type CreateApiTokenDto,
} from '../../api/generated';
import { ConfirmButton } from '../../components/ConfirmButton';
import { CopyButton } from '../../components/CopyButton';
import { EmptyState } from '../../components/EmptyState';
import { Loaded } from '../../components/Loaded';
import { RowCard } from '../../components/RowCard';
import { Section } from '../../components/Section';
import { FormButton } from '../../forms/FormDialog';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { InstantInput } from '../../forms/time-inputs';
import { formatDateTime } from '../../lib/time';
import { text } from './text';

function TokenRow({ token: { id, name, expires_at, last_used_at } }: { token: ApiTokenDto }): ReactElement {
  return (
    <RowCard
      title={name}
      badge={
        <ConfirmButton
          label={text.revoke}
          title={text.revokeTitle({ name })}
          consequence={text.revokeConsequence}
          action={() => deleteApiToken(id)}
          variant="text"
          size="small"
          color="error"
        />
      }
      footer={
        <>
          <span>{last_used_at ? text.lastUsed({ time: formatDateTime(last_used_at) }) : text.neverUsed}</span>
          <span>{expires_at ? text.expires({ time: formatDateTime(expires_at) }) : text.neverExpires}</span>
        </>
      }
    />
  );
}

export function TokensSection(): ReactElement {
  const tokens = useListApiTokens();
  const [secret, setSecret] = useState<string>();
  const actions = (
    <>
      <Button href="/api/docs" target="_blank">
        {text.apiDocs}
      </Button>
      <FormButton<CreateApiTokenDto>
        label={text.createToken}
        onSubmit={async (values) => setSecret((await createApiToken(values)).token)}
      >
        <LimitedTextInput source="name" label={text.tokenName} limit={API_TOKEN_LIMITS.name} autoFocus />
        <InstantInput source="expires_at" label={text.expiry} helperText={text.expiryHint} />
      </FormButton>
    </>
  );

  return (
    <Section title={text.tokens} hint={text.tokensHint} actions={actions} flush>
      {secret && (
        <Alert onClose={() => setSecret(undefined)} sx={{ m: 2, overflowWrap: 'anywhere' }}>
          <AlertTitle>{text.shownOnce}</AlertTitle>
          <code>{secret}</code> <CopyButton value={secret} />
        </Alert>
      )}
      <Loaded query={tokens}>
        {(rows) =>
          rows.length > 0 ? (
            rows.map((token) => <TokenRow key={token.id} token={token} />)
          ) : (
            <EmptyState title={text.noTokens} />
          )
        }
      </Loaded>
    </Section>
  );
}
