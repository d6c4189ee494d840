import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { DeviceSummaryDto, OrderDto } from '../../../api/generated';
import { text } from '../text';

type Choice = Pick<DeviceSummaryDto, 'serial_number' | 'name'> & { customer: number };

function describe({ serial_number, name }: Choice): ReactElement {
  return (
    <span>
      {serial_number}{' '}
      <Typography component="span" variant="caption" color="textSecondary">
        {name}
      </Typography>
    </span>
  );
}

/** Offers the customer's own machines. With no customer yet, any serial finds its machine and its owner. */
export function DeviceInput(): ReactElement {
  const { watch, setValue } = useFormContext<OrderDto>();
  const customer = watch('customer_id');
  return (
    <ReferenceInput source="device_id" reference="devices" filter={customer ? { customer } : {}}>
      <AutocompleteInput
        label={text.device}
        optionText={describe}
        inputText={(device: Choice) => device.serial_number}
        matchSuggestion={() => true}
        onChange={(_, device) =>
          device &&
          !customer &&
          setValue('customer_id', (device as unknown as Choice).customer, { shouldDirty: true })
        }
      />
    </ReferenceInput>
  );
}
