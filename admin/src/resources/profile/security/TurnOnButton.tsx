import { TWO_STEP_LIMITS } from '@app/contract';
import { Box, Button, Typography } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { useState, type ReactElement } from 'react';
import {
  newTwoStepSecret,
  turnOnTwoStep,
  type AuthenticatorDto,
  type TurnOnTwoStepDto,
} from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { FormDialog } from '../../../forms/FormDialog';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { useRecordAction } from '../../../hooks/use-record-action';
import { CurrentPasswordInput } from '../../../references/account-inputs';
import { text } from './text';

export function TurnOnButton({ onCodes }: { onCodes: (codes: string[]) => void }): ReactElement {
  // Kept when the dialog is closed, so that a phone that has scanned it need not scan again.
  const [authenticator, setAuthenticator] = useState<AuthenticatorDto>();
  const [open, setOpen] = useState(false);
  const start = useRecordAction(async () => setAuthenticator(authenticator ?? (await newTwoStepSecret())), {
    onSuccess: () => setOpen(true),
    refresh: false,
  });

  return (
    <>
      <Button variant="outlined" loading={start.pending} onClick={() => start.run()}>
        {text.turnOn}
      </Button>
      {open && authenticator && (
        <FormDialog<TurnOnTwoStepDto>
          title={text.turnOnTitle}
          hint={text.turnOnHint}
          submitLabel={text.turnOn}
          onClose={() => setOpen(false)}
          onSubmit={async (values) =>
            onCodes((await turnOnTwoStep({ ...values, secret: authenticator.secret })).recovery_codes)
          }
        >
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'center',
              justifyContent: 'center',
              gap: 2,
              mb: 2.5,
            }}
          >
            <QRCodeSVG value={authenticator.uri} size={176} marginSize={2} title={text.qrCode} />
            <Box sx={{ flex: '1 1 240px' }}>
              <Typography variant="body2" color="textSecondary">
                {text.typeSecret}
              </Typography>
              <code>{authenticator.secret.replace(/.{4}(?!$)/g, '$& ')}</code>{' '}
              <CopyButton value={authenticator.secret} />
            </Box>
          </Box>
          <LimitedTextInput
            source="code"
            label={text.code}
            limit={TWO_STEP_LIMITS.code}
            autoComplete="one-time-code"
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          />
          <CurrentPasswordInput />
        </FormDialog>
      )}
    </>
  );
}
