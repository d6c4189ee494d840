import type { ReactElement, ReactNode } from 'react';
import type { DeviceDto } from '../../api/generated';
import { InactiveChip } from '../../components/InactiveChip';
import type { RowSummary } from '../../components/RowCard';
import { StatusChip } from '../../components/StatusChip';
import { text } from './text';

export function StateChip({ device }: { device: DeviceDto }): ReactElement {
  if (!device.is_active) return <InactiveChip of={device} />;
  if (!device.activated_at) return <StatusChip label={text.notActivated} tone="warning" />;
  return device.online ? (
    <StatusChip label={text.online} tone="success" />
  ) : (
    <StatusChip label={text.offline} />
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
    badge: (
      <>
        <WarrantyChip covered={device.in_warranty} />
        <StateChip device={device} />
      </>
    ),
    footer: dotted(device.product_name, device.software_name),
  };
}
