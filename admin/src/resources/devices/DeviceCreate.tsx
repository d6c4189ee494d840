import type { ReactElement } from 'react';
import { createDevice, type CreateDeviceDto } from '../../api/generated';
import { CreatePage } from '../../forms/CreatePage';
import { DeviceForm } from './DeviceForm';
import { text } from './text';

const USUAL_MONTHS = 12;

/** A typed end of warranty replaces the months that the form only suggested. */
function save(values: CreateDeviceDto): Promise<{ id: number }> {
  const suggested = values.warranty_ends_on && values.warranty_months === USUAL_MONTHS;
  return createDevice(suggested ? { ...values, warranty_months: null } : values);
}

export default function DeviceCreate(): ReactElement {
  return (
    <CreatePage<CreateDeviceDto>
      title={text.create}
      defaultValues={{ warranty_months: USUAL_MONTHS }}
      save={save}
    >
      <DeviceForm isNew />
    </CreatePage>
  );
}
