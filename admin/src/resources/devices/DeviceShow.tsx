import type { ReactElement } from 'react';
import type { DeviceDto } from '../../api/generated';
import { Columns } from '../../components/Columns';
import { Page } from '../../components/Page';
import { EditRecordButton, NewButton } from '../../components/record-buttons';
import { ShowPage } from '../../components/ShowPage';
import { dotted } from '../../lib/names';
import { can } from '../../providers/session';
import { RepeatedFaultsAlert, WarrantyChip } from '../../references/device-notes';
import { ORDERS } from '../../references/order-paths';
import { StateChip } from './device-summary';
import { HardwareSection } from './HardwareSection';
import { HistorySection } from './history/HistorySection';
import { LabelSection } from './labels/LabelSection';
import { LicenseSection } from './LicenseSection';
import { MachineSection } from './MachineSection';
import { text } from './text';

function DevicePage({ device }: { device: DeviceDto }): ReactElement {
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
      <RepeatedFaultsAlert deviceId={device.id} />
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
        <HistorySection device={device} />
      </Columns>
    </Page>
  );
}

export default function DeviceShow(): ReactElement {
  return <ShowPage<DeviceDto> live>{(device) => <DevicePage device={device} />}</ShowPage>;
}
