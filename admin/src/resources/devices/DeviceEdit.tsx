import type { ReactElement } from 'react';
import type { DeviceDto } from '../../api/generated';
import { EditPage } from '../../forms/EditPage';
import { DeviceForm } from './DeviceForm';
import { text } from './text';

export default function DeviceEdit(): ReactElement {
  return (
    <EditPage<DeviceDto> title={(device) => device.serial_number} deleteConsequence={text.deleteConsequence}>
      <DeviceForm />
    </EditPage>
  );
}
