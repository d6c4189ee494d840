import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { revokeDeviceLabel } from '../../../api/generated';
import { ConfirmButton } from '../../../components/ConfirmButton';
import { Section } from '../../../components/Section';
import { PrintLabelsButton } from './PrintLabelsButton';
import { text } from './text';

export function LabelSection({ deviceId }: { deviceId: number }): ReactElement {
  return (
    <Section title={text.label} hint={text.hint}>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <PrintLabelsButton filter={{ id: deviceId }} />
        <ConfirmButton
          label={text.revoke}
          title={text.revokeTitle}
          consequence={text.revokeConsequence}
          action={() => revokeDeviceLabel(deviceId)}
          done={text.revoked}
          variant="text"
          color="error"
        />
      </Box>
    </Section>
  );
}
