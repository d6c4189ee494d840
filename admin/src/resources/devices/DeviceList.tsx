import { DEVICE_STATE } from '@app/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, useListContext } from 'react-admin';
import type { DeviceDto } from '../../api/generated';
import { TextLink } from '../../components/links';
import { ResourceList } from '../../components/ResourceList';
import { Time } from '../../components/Time';
import { EnumInput } from '../../forms/EnumInput';
import { FlagInput } from '../../forms/FlagInput';
import { common } from '../../i18n/common';
import { showPath } from '../../lib/paths';
import { can } from '../../providers/session';
import { ProductInput, SoftwareInput } from '../../references/catalogue-references';
import { CustomerInput } from '../../references/CustomerInput';
import { WarrantyChip, warrantyText } from '../../references/device-notes';
import { StateChip, summaryOf } from './device-summary';
import { PrintLabelsButton } from './labels/PrintLabelsButton';
import SeatShortages from './seats/SeatShortages';
import { text } from './text';
import { SmallPrint } from '../../components/SmallPrint';

const Column = DataTable.Col<DeviceDto>;

function PrintListed(): ReactElement {
  return <PrintLabelsButton filter={useListContext().filterValues as object} />;
}

function PrintTicked(): ReactElement {
  return <PrintLabelsButton filter={{ id: useListContext().selectedIds }} small />;
}

export default function DeviceList(): ReactElement {
  const seesCustomers = can('customers.view_customer');
  return (
    <ResourceList<DeviceDto>
      live
      search={text.search}
      header={
        <Box sx={{ '& > *': { m: 1.5, mb: 0 } }}>
          <SeatShortages />
        </Box>
      }
      filters={
        <>
          {seesCustomers && <CustomerInput source="customer" />}
          <ProductInput source="product" label={text.model} />
          <SoftwareInput source="software" inactiveToo />
          <EnumInput source="state" label={common.status} of={DEVICE_STATE} optional />
          <FlagInput
            source="in_warranty"
            label={text.warranty}
            yes={warrantyText.covered}
            no={warrantyText.lapsed}
          />
        </>
      }
      actions={<PrintListed />}
      bulkActions={can('devices.change_device') ? <PrintTicked /> : undefined}
      createLabel={text.create}
      emptyHint={text.empty}
      card={(device) => ({ ...summaryOf(device), body: device.customer_name })}
    >
      <Column
        source="serial_number"
        label={text.serial}
        render={(device) => (
          <Box sx={{ maxWidth: 240, overflowWrap: 'break-word' }}>
            <TextLink to={showPath('devices', device.id)}>{device.serial_number}</TextLink>
            <SmallPrint>{device.name}</SmallPrint>
          </Box>
        )}
      />
      <Column source="customer_name" label={common.customer} disableSort />
      <Column
        label={text.model}
        render={(device) => (
          <>
            {device.product_name}
            <SmallPrint>{device.software_name}</SmallPrint>
          </>
        )}
      />
      <Column
        source="warranty_ends_on"
        label={text.warrantyEnds}
        render={(device) => (
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <Time value={device.warranty_ends_on} as="date" />
            <WarrantyChip covered={device.in_warranty} />
          </Box>
        )}
      />
      <Column source="state" label={common.status} render={(device) => <StateChip device={device} />} />
      <Column
        source="last_seen_at"
        label={text.lastSeen}
        render={(device) => <Time value={device.last_seen_at} as="relative" />}
      />
    </ResourceList>
  );
}
