import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteInput, ReferenceInput, type AutocompleteInputProps } from 'react-admin';
import type { DeviceDto } from '../api/generated';
import { defineText } from '../i18n/text';

const text = defineText({ device: ['设备', 'Device'] });

interface DeviceInputProps extends AutocompleteInputProps {
  source: string;
  /** Offers only this customer's machines. */
  customerId?: number | null;
}

/** Picks a machine's id by its serial, name or owner. */
export function DeviceInput({ source, customerId, ...input }: DeviceInputProps): ReactElement {
  const describe = (device: DeviceDto): ReactElement => (
    <span>
      {device.serial_number} {device.name}
      <Typography component="span" variant="caption" color="textSecondary" sx={{ display: 'block' }}>
        {[device.product_name, customerId ? device.software_name : device.customer_name]
          .filter(Boolean)
          .join(' · ')}
      </Typography>
    </span>
  );

  return (
    <ReferenceInput
      source={source}
      reference="devices"
      perPage={20}
      filter={customerId ? { customer: customerId } : {}}
    >
      <AutocompleteInput
        label={text.device}
        optionText={describe}
        inputText={(device: DeviceDto) => device.serial_number}
        matchSuggestion={() => true}
        {...input}
      />
    </ReferenceInput>
  );
}
