import { REPEATED_FAULTS } from '@app/contract';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetDeviceHistory, type DeviceDto } from '../../api/generated';
import { Columns } from '../../components/Columns';
import { Page } from '../../components/Page';
import { EditRecordButton, NewButton } from '../../components/record-buttons';
import { ShowPage } from '../../components/ShowPage';
import { LIVE } from '../../lib/live';
import { can } from '../../providers/session';
import { ORDERS } from '../../references/order-paths';
import { dotted, StateChip, WarrantyChip } from './device-summary';
import { HardwareSection } from './HardwareSection';
import { HistorySection } from './history/HistorySection';
import { LabelSection } from './labels/LabelSection';
import { LicenseSection } from './LicenseSection';
import { MachineSection } from './MachineSection';
import { text } from './text';

function DevicePage({ device }: { device: DeviceDto }): ReactElement {
  const history = useGetDeviceHistory(device.id, { query: LIVE });
  return (
    <Page
      title={device.serial_number}
      subtitle={dotted(device.product_name, device.name)}
      badges={
        <>
          <StateChip device={device} />
          <WarrantyChip covered={device.in_warranty} />
        </>
      }
      backTo="/devices"
      actions={
        <>
          <EditRecordButton resource="devices" id={device.id} />
          <NewButton
            resource={ORDERS}
            label={text.newOrder}
            record={{ customer_id: device.customer, device_id: device.id }}
          />
        </>
      }
    >
      {history.data?.has_repeated_faults && (
        <Alert severity="warning">
          {text.repeatedFaults({ count: history.data.recent_faults, days: REPEATED_FAULTS.days })}
        </Alert>
      )}
      <Columns
        aside={
          <>
            <LicenseSection device={device} />
            <HardwareSection device={device} />
            {can('devices.change_device') && <LabelSection deviceId={device.id} />}
          </>
        }
      >
        <MachineSection device={device} />
        <HistorySection device={device} query={history} />
      </Columns>
    </Page>
  );
}

export default function DeviceShow(): ReactElement {
  return <ShowPage<DeviceDto> live>{(device) => <DevicePage device={device} />}</ShowPage>;
}
