import { defineView } from '../../../common/listing';
import { deviceList, deviceView } from '../devices/device.view';
import type { LabelDto } from './label.dto';

/** `url` is only the token here. It filters and sorts as the list of devices does. */
export const labelList = {
  ...deviceList,
  view: defineView<LabelDto>({
    table: 'devices',
    alias: 'd',
    fields: {
      id: 'd.id',
      serial_number: 'd.serial_number',
      product_name: deviceView.fields.product_name,
      url: 'd.label_token',
    },
  }),
};
