import { IntersectionType, PickType } from '@nestjs/swagger';
import { Shown } from '../../../common/fields';
import { DeviceSummaryDto } from '../devices/device-summary';
import { DeviceDto } from '../devices/device.dto';

export class DeviceSoftwareDto {
  @Shown('integer', { example: 1 })
  id: number;

  @Shown('string')
  name: string;

  @Shown('string', { example: '2.4' })
  version: string;
}

export class CustomerDeviceDto extends IntersectionType(
  DeviceSummaryDto,
  PickType(DeviceDto, [
    'delivered_on',
    'in_warranty',
    'license_expires_on',
    'last_seen_at',
    'online',
    'is_active',
  ]),
) {
  @Shown(DeviceSoftwareDto, { nullable: true })
  software: DeviceSoftwareDto | null;

  @Shown('string', { nullable: true, description: 'Null unless the machine is active and activated.' })
  activation_code: string | null;

  @Shown('string', {
    nullable: true,
    description: 'The path of the licence file. It needs no login, and lasts a day.',
  })
  license_url: string | null;
}
