import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import {
  renewCustomerCode,
  unlockCustomerCode,
  useGetCustomerCodeStatus,
  type CustomerDto,
} from '../../api/generated';
import { ConfirmButton } from '../../components/ConfirmButton';
import { CopyButton } from '../../components/CopyButton';
import { Fact, Facts } from '../../components/Facts';
import { Section } from '../../components/Section';
import { useRecordAction } from '../../hooks/use-record-action';
import { locale } from '../../i18n/locale';
import { can, session } from '../../providers/session';
import { text } from './text';

export function AuthCodeSection({ customer }: { customer: CustomerDto }): ReactElement {
  const { id, auth_code: code, phone_number: phone } = customer;
  const { data: guesses } = useGetCustomerCodeStatus(id);
  const unlock = useRecordAction(() => unlockCustomerCode(id), { done: text.unlocked });
  const mayChange = can('customers.change_customer');
  const { public_url } = session();

  return (
    <Section title={text.access}>
      {guesses && guesses.failures > 0 && (
        <Alert
          severity={guesses.locked ? 'error' : 'warning'}
          sx={{ mb: 1.5 }}
          action={
            mayChange && (
              <Button size="small" loading={unlock.pending} onClick={() => unlock.run()}>
                {text.unlock}
              </Button>
            )
          }
        >
          {guesses.locked ? text.locked : text.guessed({ count: guesses.failures })}
        </Alert>
      )}
      <Facts>
        <Fact label={text.code}>
          {code ? (
            <>
              <Box component="span" sx={{ fontSize: 16, fontWeight: 600, letterSpacing: 2 }}>
                {code}
              </Box>
              <CopyButton value={code} />
            </>
          ) : customer.has_auth_code ? (
            text.codeSet
          ) : (
            text.codeUnset
          )}
        </Fact>
        <Fact label={text.wechat}>{customer.has_wechat ? text.bound : text.unbound}</Fact>
      </Facts>
      {mayChange && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
          {code && (
            <CopyButton
              label={text.copyInvitation}
              value={text.invitation({
                url: `${public_url ?? location.origin}/${locale}/portal`,
                phone,
                code,
              })}
            />
          )}
          <ConfirmButton
            label={text.newCode}
            title={text.newCodeTitle}
            consequence={text.newCodeConsequence}
            action={() => renewCustomerCode(id)}
            done={text.newCodeDone}
          />
          {code && !public_url && (
            <Typography variant="caption" color="textSecondary">
              {text.noPublicUrl}
            </Typography>
          )}
        </Box>
      )}
    </Section>
  );
}
