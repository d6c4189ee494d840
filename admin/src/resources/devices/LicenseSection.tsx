import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  deactivateDevice,
  getDownloadDeviceLicenseUrl,
  reissueDeviceLicense,
  updateDevice,
  type DeviceDto,
  type ReissueLicenseDto,
} from '../../api/generated';
import { ConfirmButton } from '../../components/ConfirmButton';
import { CopyButton } from '../../components/CopyButton';
import { Fact, Facts } from '../../components/Facts';
import { Section } from '../../components/Section';
import { StatusChip } from '../../components/StatusChip';
import { Time } from '../../components/Time';
import { FormButton } from '../../forms/FormDialog';
import { DayInput } from '../../forms/time-inputs';
import { useRecordAction } from '../../hooks/use-record-action';
import { businessTime } from '../../lib/time';
import { can } from '../../providers/session';
import { text } from './text';

function Code({ device: { activated_at, activation_code } }: { device: DeviceDto }): ReactNode {
  if (!activation_code) return activated_at ? text.codeWithheld : text.notActivated;
  return (
    <Box component="span" sx={{ display: 'flex', alignItems: 'flex-start' }}>
      <Box component="code" sx={{ maxWidth: '16ch', lineHeight: '19px' }}>
        {activation_code}
      </Box>
      <CopyButton value={activation_code} />
    </Box>
  );
}

function Expiry({ day }: { day: string | null }): ReactNode {
  if (!day) return text.never;
  const expired = businessTime(day).endOf('day') < businessTime();
  return (
    <>
      <Time value={day} as="date" /> {expired && <StatusChip label={text.expired} tone="danger" />}
    </>
  );
}

function Actions({ device }: { device: DeviceDto }): ReactElement {
  const { id, activated_at, software, license_expires_on } = device;
  const reactivate = useRecordAction(() => updateDevice(id, { is_active: true }), { done: text.reactivated });
  const issue = activated_at ? text.reissue : text.issue;
  if (!device.is_active) {
    return (
      <Button variant="outlined" loading={reactivate.pending} onClick={() => reactivate.run()}>
        {text.reactivate}
      </Button>
    );
  }
  return (
    <>
      {activated_at && software && (
        <Button
          variant="outlined"
          href={getDownloadDeviceLicenseUrl(id)}
          startIcon={<FileDownloadOutlined />}
        >
          {text.download}
        </Button>
      )}
      {software && (
        <FormButton<ReissueLicenseDto>
          label={issue}
          submitLabel={issue}
          hint={activated_at ? text.reissueHint : text.issueHint}
          defaultValues={{ license_expires_on }}
          onSubmit={(values) => reissueDeviceLicense(id, values)}
          done={text.issued}
        >
          <DayInput source="license_expires_on" label={text.expires} helperText={text.expiresHint} />
        </FormButton>
      )}
      <ConfirmButton
        label={text.deactivate}
        title={text.deactivateTitle}
        consequence={text.deactivateConsequence}
        action={() => deactivateDevice(id)}
        done={text.deactivated}
        variant="text"
        color="error"
      />
    </>
  );
}

export function LicenseSection({ device }: { device: DeviceDto }): ReactElement {
  return (
    <Section title={text.license}>
      <Facts>
        <Fact label={text.software}>{device.software_name}</Fact>
        <Fact label={text.code}>
          <Code device={device} />
        </Fact>
        {device.activated_at && (
          <>
            <Fact label={text.issuedAt}>
              <Time value={device.activated_at} />
            </Fact>
            <Fact label={text.expires}>
              <Expiry day={device.license_expires_on} />
            </Fact>
          </>
        )}
      </Facts>
      {can('devices.change_device') && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
          <Actions device={device} />
        </Box>
      )}
    </Section>
  );
}
