import { DEVICE_STATE } from '@app/contract';
import type { ReactElement, ReactNode } from 'react';
import type { DeviceDto } from '../../api/generated';
import { EnumField } from '../../components/EnumField';
import type { RowSummary } from '../../components/RowCard';
import { StatusChip } from '../../components/StatusChip';
import { text } from './text';

export function StateChip({ device }: { device: DeviceDto }): ReactElement {
  return (
    <EnumField
      of={DEVICE_STATE}
      value={device.state}
      tones={{ online: 'success', not_activated: 'warning' }}
    />
  );
}

/** Shows nothing when the warranty is not known. */
export function WarrantyChip({ covered }: { covered: boolean | null }): ReactNode {
  if (covered === null) return null;
  return covered ? (
    <StatusChip label={text.inWarranty} tone="info" />
  ) : (
    <StatusChip label={text.outOfWarranty} />
  );
}

export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function summaryOf(device: DeviceDto): RowSummary {
  return {
    title: dotted(device.serial_number, device.name),
    badge: <StateChip device={device} />,
    footer: (
      <>
        <span>{dotted(device.product_name, device.software_name)}</span>
        <WarrantyChip covered={device.in_warranty} />
      </>
    ),
  };
}
