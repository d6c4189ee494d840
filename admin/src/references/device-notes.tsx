import { REPEATED_FAULTS } from '@app/contract';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetDeviceHistory } from '../api/generated';
import { StatusChip } from '../components/StatusChip';
import { defineText } from '../i18n/text';
import { can } from '../providers/session';

export const warrantyText = defineText({
  covered: ['保修期内', 'In warranty'],
  lapsed: ['已过保', 'Out of warranty'],
});

const text = defineText({
  repeatedFaults: [
    '这台设备在 {days} 天内已报修 {count} 次，建议排查根本原因。',
    'This machine has had {count} faults in {days} days. Look for a common cause.',
  ],
});

/** Shows nothing when the warranty is not known. */
export function WarrantyChip({ covered }: { covered: boolean | null }): ReactNode {
  if (covered === null) return null;
  return covered ? (
    <StatusChip label={warrantyText.covered} tone="info" />
  ) : (
    <StatusChip label={warrantyText.lapsed} tone="warning" />
  );
}

export function RepeatedFaultsAlert({ deviceId }: { deviceId: number }): ReactNode {
  const { data: history } = useGetDeviceHistory(deviceId, { query: { enabled: can('devices.view_device') } });
  if (!history?.has_repeated_faults) return null;
  return (
    <Alert severity="warning">
      {text.repeatedFaults({ count: history.recent_faults, days: REPEATED_FAULTS.days })}
    </Alert>
  );
}
