import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS } from '@app/contract';
import {
  DateField,
  Field,
  IdField,
  InstantField,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';
import { PublicFileDto } from '../../products';
import { DeviceDto, serialRule } from '../devices/device.dto';

export class RegisterDeviceDto {
  @StringField(CUSTOMER_LIMITS.phone_number, { description: 'The customer’s.', example: '13800138000' })
  phone_number: string;

  @StringField(CUSTOMER_LIMITS.auth_code, { format: AUTH_CODE_FORMAT, example: '042917' })
  auth_code: string;

  @IdField({ example: 1 })
  software: number;

  @Field(serialRule, { example: 'SN-001' })
  serial_number: string;
}

export class RegistrationDto {
  @Shown('string', { example: '示例精密制造有限公司' })
  company_name: string;

  @Shown('string', {
    description: 'As it is stored, which is the spelling that new codes cover.',
    example: '13800138000',
  })
  phone_number: string;

  @Shown('string', { example: '62D211399EE46D8F5D37A7578759A5A7' })
  activation_code: string;

  @Shown('string', { description: '`v1.<payload>.<signature>`, to verify offline with the public key.' })
  license: string;

  @Shown('string', {
    description: 'The path of the same licence as a file. It needs no login, and lasts a day.',
  })
  license_url: string;
}

export class HeartbeatDto extends Writable(DeviceDto, [], ['cpu_sn', 'disk_sn', 'camera_sn', 'plc_sn']) {}

export class HeartbeatReplyDto {
  @InstantField({ description: 'The server’s time.' })
  last_seen_at: Date;

  @DateField({ nullable: true, description: 'When this moves, fetch the new licence by registering again.' })
  license_expires_on: string | null;
}

export class UpdateCheckDto {
  @Shown(PublicFileDto, {
    nullable: true,
    description: 'The last published file of the machine’s software.',
  })
  latest: PublicFileDto | null;
}
