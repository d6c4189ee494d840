import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { transferDevice, type DeviceDto, type TransferDeviceDto } from '../../api/generated';
import { Fact, Facts } from '../../components/Facts';
import { PhoneLink } from '../../components/links';
import { Section } from '../../components/Section';
import { Time } from '../../components/Time';
import { FormButton } from '../../forms/FormDialog';
import { common } from '../../i18n/common';
import { can } from '../../providers/session';
import { CustomerInput } from '../../references/CustomerInput';
import { CustomerLink } from '../../references/CustomerLink';
import { text } from './text';

export function MachineSection({ device }: { device: DeviceDto }): ReactElement {
  const transfer = can('devices.change_device') && can('customers.view_customer') && (
    <FormButton<TransferDeviceDto>
      label={text.transfer}
      hint={text.transferHint}
      submitLabel={text.transfer}
      button={{ variant: 'text', size: 'small' }}
      onSubmit={(values) => transferDevice(device.id, values)}
      done={text.transferred}
    >
      <CustomerInput source="customer" label={text.newOwner} validate={required()} />
    </FormButton>
  );

  return (
    <Section title={text.machine} actions={transfer}>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { sm: '3fr 2fr' }, gap: '8px 24px', alignItems: 'start' }}
      >
        <Facts>
          <Fact label={common.customer}>
            <CustomerLink customer={{ id: device.customer, company_name: device.customer_name }} />
          </Fact>
          <Fact label={common.phone}>
            <PhoneLink number={device.customer_phone} />
          </Fact>
          <Fact label={text.model}>{device.product_name}</Fact>
        </Facts>
        <Facts>
          <Fact label={text.deliveredOn}>
            <Time value={device.delivered_on} as="date" />
          </Fact>
          <Fact label={text.warranty}>
            {device.warranty_months && text.monthCount({ count: device.warranty_months })}
          </Fact>
          <Fact label={text.warrantyEnds}>
            <Time value={device.warranty_ends_on} as="date" />
          </Fact>
        </Facts>
      </Box>
    </Section>
  );
}
