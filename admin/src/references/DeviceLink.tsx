import type { ReactNode } from 'react';
import type { DeviceSummaryDto } from '../api/generated';
import { TextLink } from '../components/links';
import { showPath } from '../lib/paths';
import { can } from '../providers/session';

type Device = Pick<DeviceSummaryDto, 'id' | 'serial_number'> & Partial<Pick<DeviceSummaryDto, 'product'>>;

/** A machine's serial, leading to its page, and its model where that is given. */
export function DeviceLink({ device }: { device: Device | null | undefined }): ReactNode {
  if (!device) return null;
  return (
    <>
      {can('devices.view_device') ? (
        <TextLink to={showPath('devices', device.id)}>{device.serial_number}</TextLink>
      ) : (
        device.serial_number
      )}
      {device.product && ` ${device.product.name}`}
    </>
  );
}
