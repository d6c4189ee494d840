import { DEVICE_STATE } from '@app/contract';
import type { ReactElement } from 'react';
import type { DeviceDto } from '../../api/generated';
import { EnumField } from '../../components/EnumField';
import type { RowSummary } from '../../components/RowCard';
import { dotted } from '../../lib/names';
import { WarrantyChip } from '../../references/device-notes';

export function StateChip({ device }: { device: DeviceDto }): ReactElement {
  return (
    <EnumField
      of={DEVICE_STATE}
      value={device.state}
      tones={{ online: 'success', not_activated: 'warning' }}
    />
  );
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
