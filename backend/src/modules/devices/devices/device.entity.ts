import { DEVICE_LIMITS, HARDWARE_PART } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, RevisionedEntity, SearchColumn } from '../../../common/records';
import type { Searchable } from '../../../common/search';

const HardwareColumn = (): PropertyDecorator =>
  Column('varchar', { length: DEVICE_LIMITS.hardware_serial.max, nullable: true });

export function searchableDevice(device: Partial<Device>): Searchable {
  return {
    names: [device.name],
    text: [device.serial_number, ...HARDWARE_PART.values.map((part) => device[part])],
  };
}

/** One machine running one software. Days are `YYYY-MM-DD` text. */
@Entity('devices')
@Described<Device>({
  resource: 'devices',
  secret: ['activation_code'],
  unaudited: ['label_token', 'last_seen_at'],
  search: searchableDevice,
})
export class Device extends RevisionedEntity {
  @Column('integer')
  customer_id: number;

  @Column('integer', { nullable: true })
  software_id: number | null = null;

  /** The model. */
  @Column('integer', { nullable: true })
  product_id: number | null = null;

  @Column('varchar', { length: DEVICE_LIMITS.serial_number.max })
  serial_number: string;

  @Column('varchar', { length: DEVICE_LIMITS.name.max, nullable: true })
  name: string | null = null;

  @Column('date', { nullable: true })
  delivered_on: string | null = null;

  @Column('integer', { nullable: true })
  warranty_months: number | null = null;

  /** The last day in warranty. */
  @Column('date', { nullable: true })
  warranty_ends_on: string | null = null;

  @Column('boolean')
  is_active: boolean = true;

  /** Encrypted. */
  @Column('text', { nullable: true })
  activation_code: string | null = null;

  /** When the present code was issued or entered. */
  @InstantColumn({ nullable: true })
  activated_at: Date | null = null;

  /** The licence's last valid day. */
  @Column('date', { nullable: true })
  license_expires_on: string | null = null;

  @HardwareColumn()
  cpu_sn: string | null = null;

  @HardwareColumn()
  disk_sn: string | null = null;

  @HardwareColumn()
  camera_sn: string | null = null;

  @HardwareColumn()
  plc_sn: string | null = null;

  @Column('varchar', { length: DEVICE_LIMITS.ip.max, nullable: true })
  ip: string | null = null;

  @InstantColumn({ nullable: true })
  last_seen_at: Date | null = null;

  /** The column's default draws it. */
  @Column({ type: 'text', select: false, insert: false })
  label_token: string;

  @SearchColumn()
  search_text: string;
}
