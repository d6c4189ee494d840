import { DateField, Shown } from '../../../common/fields';
import { columnsOf, defineView, one, translated } from '../../../common/listing';

class DeviceModelDto {
  @Shown('integer', { example: 1 })
  id: number;

  @Shown('string', { example: '示例光纤激光打标机' })
  name: string;
}

/** A machine inside another record, for any audience: it has no secret, and nothing about the owner. */
export class DeviceSummaryDto {
  @Shown('integer', { example: 1 })
  id: number;

  @Shown('string', { example: 'SN-001' })
  serial_number: string;

  @Shown('string', { nullable: true, example: '一号线打标机' })
  name: string | null;

  @Shown(DeviceModelDto, { nullable: true })
  product: DeviceModelDto | null;

  @DateField({ nullable: true, description: 'The last day in warranty.' })
  warranty_ends_on: string | null;
}

const modelView = defineView<DeviceModelDto>({
  table: 'product_displays',
  alias: 'dp',
  fields: { id: 'dp.id', name: translated('dp.name') },
});

export const deviceSummaryView = defineView<DeviceSummaryDto>({
  table: 'devices',
  alias: 'd',
  fields: {
    ...columnsOf('d', ['id', 'serial_number', 'name', 'warranty_ends_on']),
    product: one(modelView, 'dp.id = d.product_id'),
  },
});
