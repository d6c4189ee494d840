import { isIP } from 'node:net';
import {
  DEVICE_LIMITS,
  DEVICE_STATE,
  ONLINE_MINUTES,
  WARRANTY_MONTHS,
  wording,
  type DeviceState,
  type TextLimit,
} from '@app/contract';
import {
  BooleanField,
  DateField,
  Editable,
  EnumField,
  Field,
  IdField,
  InstantField,
  IntegerField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
  type Rule,
} from '../../../common/fields';

/** Firmware pads serials with spaces and people paste them with a line break. Neither makes another machine. */
function trimmed(limit: TextLimit): Rule {
  return { ...rules.text(limit), tidy: (value) => (typeof value === 'string' ? value.trim() : value) };
}

export const serialRule = trimmed(DEVICE_LIMITS.serial_number);

function OptionalCode(
  limit: TextLimit,
  notes: { description?: string; example: string | null },
): PropertyDecorator {
  const rule = trimmed(limit);
  return Field(
    { ...rule, tidy: (value) => (rule.tidy?.(value) === '' ? null : rule.tidy?.(value)) },
    { nullable: true, ...notes },
  );
}

const addressRule: Rule = {
  schema: rules.text(DEVICE_LIMITS.ip).schema,
  check: (value) =>
    rules.text(DEVICE_LIMITS.ip).check(value) ??
    (isIP(value as string) ? undefined : wording('不是有效的 IP 地址。', 'Is not an IP address.')),
};

export class DeviceDto extends RevisionedDto {
  @Field(serialRule, { description: 'Unique for each software. Case counts.', example: 'SN-002' })
  serial_number: string;

  @StringField(DEVICE_LIMITS.name, { nullable: true, example: '一号线打标机' })
  name: string | null;

  @IdField({ description: 'The owner. Changing it is a transfer.', example: 1 })
  customer: number;

  @Shown('string')
  customer_name: string;

  @Shown('string')
  customer_phone: string;

  @IdField({ nullable: true, example: 1 })
  software: number | null;

  @Shown('string', { nullable: true })
  software_name: string | null;

  @IdField({ nullable: true, description: 'The model: a product display.', example: null })
  product: number | null;

  @Shown('string', { nullable: true })
  product_name: string | null;

  @DateField({ nullable: true })
  delivered_on: string | null;

  @IntegerField(WARRANTY_MONTHS, { nullable: true, example: 12 })
  warranty_months: number | null;

  @DateField({
    nullable: true,
    description: 'The last day in warranty. It follows from the delivery date and the months, unless given.',
    example: '2027-02-28',
  })
  warranty_ends_on: string | null;

  @Shown('boolean', { nullable: true, description: 'Today. Null when the end of the warranty is not known.' })
  in_warranty: boolean | null;

  @OptionalCode(DEVICE_LIMITS.activation_code, {
    description:
      'Sent only to those who may change devices. Give one to keep a code that was issued elsewhere; it is never refused for want of a seat. Left empty, the present code stays.',
    // Swagger UI sends the example, and a code in the document is no secret.
    example: null,
  })
  activation_code: string | null;

  @InstantField({ nullable: true, description: 'When the present code was issued or entered.' })
  activated_at: Date | null;

  @DateField({
    nullable: true,
    description: 'The licence’s last valid day. Null for no expiry.',
    example: null,
  })
  license_expires_on: string | null;

  @OptionalCode(DEVICE_LIMITS.hardware_serial, { example: 'BFEBFBFF000906EA' })
  cpu_sn: string | null;

  @OptionalCode(DEVICE_LIMITS.hardware_serial, { example: 'S4EVNX0N701234' })
  disk_sn: string | null;

  @OptionalCode(DEVICE_LIMITS.hardware_serial, { example: 'CAM-00421' })
  camera_sn: string | null;

  @OptionalCode(DEVICE_LIMITS.hardware_serial, { example: 'PLC-77310' })
  plc_sn: string | null;

  @Field(addressRule, {
    nullable: true,
    description: 'Where the last heartbeat came from.',
    example: '203.0.113.7',
  })
  ip: string | null;

  @InstantField({ nullable: true })
  last_seen_at: Date | null;

  @Shown('boolean', { description: `Whether a heartbeat came within ${ONLINE_MINUTES} minutes.` })
  online: boolean;

  @BooleanField({ description: 'An inactive machine uses no seat, and its code opens nothing.' })
  is_active: boolean;

  @EnumField(DEVICE_STATE, { description: '`is_active`, `activated_at` and `online` in one word.' })
  state: DeviceState;
}

export class CreateDeviceDto extends Writable(
  DeviceDto,
  ['serial_number', 'customer'],
  [
    'name',
    'software',
    'product',
    'delivered_on',
    'warranty_months',
    'warranty_ends_on',
    'activation_code',
    'license_expires_on',
    'cpu_sn',
    'disk_sn',
    'camera_sn',
    'plc_sn',
    'ip',
    'is_active',
  ],
) {}

export class UpdateDeviceDto extends Editable(CreateDeviceDto) {}

export class TransferDeviceDto {
  @IdField({ description: 'The new owner.', example: 2 })
  customer: number;
}

export class ReissueLicenseDto extends Writable(DeviceDto, [], ['license_expires_on']) {}
