import { Alert, AlertTitle, Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import {
  renewRecoveryCodes,
  turnOffTwoStep,
  useGetTwoStep,
  type OwnPasswordDto,
} from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { Loaded } from '../../../components/Loaded';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { FormButton } from '../../../forms/FormDialog';
import { common } from '../../../i18n/common';
import { CurrentPasswordInput } from '../../../references/account-inputs';
import { text } from './text';
import { TurnOnButton } from './TurnOnButton';

function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }): ReactElement {
  return (
    <Alert severity="warning" icon={false} sx={{ mt: 1.5 }}>
      <AlertTitle>{text.saveCodes}</AlertTitle>
      {text.saveCodesHint}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(2, max-content)',
          gap: '4px 32px',
          my: 1.5,
          fontSize: 15,
        }}
      >
        {codes.map((code) => (
          <code key={code}>{code}</code>
        ))}
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <CopyButton value={codes.join('\n')} label={common.copy} />
        <Button onClick={onSaved}>{text.savedCodes}</Button>
      </Box>
    </Alert>
  );
}

export function TwoStepSection(): ReactElement {
  const state = useGetTwoStep();
  const [codes, setCodes] = useState<string[]>();
  const whileOn = (
    <>
      <FormButton<OwnPasswordDto>
        label={text.renew}
        hint={text.renewHint}
        submitLabel={common.confirm}
        onSubmit={async (values) => setCodes((await renewRecoveryCodes(values)).recovery_codes)}
      >
        <CurrentPasswordInput autoFocus />
      </FormButton>
      <FormButton<OwnPasswordDto>
        label={text.turnOff}
        title={text.turnOffTitle}
        submitLabel={common.confirm}
        done={text.turnedOff}
        onSubmit={(values) => turnOffTwoStep(values).then(() => setCodes(undefined))}
      >
        <CurrentPasswordInput autoFocus />
      </FormButton>
    </>
  );

  return (
    <Section title={text.twoStep} hint={text.twoStepHint}>
      <Loaded query={state}>
        {({ is_on, recovery_codes_left: count }) => (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            <StatusChip label={is_on ? text.on : text.off} tone={is_on ? 'success' : 'neutral'} />
            <Typography variant="body2" color={count < 3 ? 'error' : 'textSecondary'} sx={{ mr: 'auto' }}>
              {is_on && text.codesLeft({ count })}
            </Typography>
            <Box sx={{ display: 'flex', gap: 1 }}>
              {is_on ? whileOn : <TurnOnButton onCodes={setCodes} />}
            </Box>
          </Box>
        )}
      </Loaded>
      {codes && <RecoveryCodes codes={codes} onSaved={() => setCodes(undefined)} />}
    </Section>
  );
}
