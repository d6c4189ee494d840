import { byFlag, columnsOf, defineList, defineView, one } from '../../../common/listing';
import { deviceSummaryView } from '../devices/device-summary';
import { IN_WARRANTY, ONLINE } from '../devices/device.view';
import type { CustomerDeviceDto, DeviceSoftwareDto } from './customer-device.dto';

const softwareView = defineView<DeviceSoftwareDto>({
  table: 'product_software',
  alias: 's',
  fields: columnsOf('s', ['id', 'name', 'version']),
});

/** The service opens the code and adds the link. */
export const customerDeviceView = defineView<CustomerDeviceDto>({
  table: 'devices',
  alias: 'd',
  fields: {
    ...deviceSummaryView.fields,
    ...columnsOf('d', ['delivered_on', 'license_expires_on', 'last_seen_at', 'is_active']),
    software: one(softwareView, 's.id = d.software_id'),
    in_warranty: IN_WARRANTY,
    online: ONLINE,
    activation_code: 'CASE WHEN d.is_active THEN d.activation_code END',
    license_url: 'NULL::text',
  },
});

export const customerDeviceList = defineList(customerDeviceView, {
  sort: ['serial_number', 'warranty_ends_on'],
  filters: { is_active: byFlag('d.is_active', 'Active machines.') },
});
