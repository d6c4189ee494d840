import { Shown } from '../../../common/fields';

/** What a stranger may learn: no more than the nameplate says. */
export class ScannedLabelDto {
  @Shown('string', { example: 'SN-001' })
  serial_number: string;

  @Shown('string', { nullable: true, description: 'The model.' })
  product_name: string | null;

  @Shown('integer', { nullable: true, description: 'Null unless the caller is staff who may view devices.' })
  device_id: number | null;
}

export class LabelDto {
  @Shown('integer', { description: 'The device’s.', example: 1 })
  id: number;

  @Shown('string', { example: 'SN-001' })
  serial_number: string;

  @Shown('string', { nullable: true })
  product_name: string | null;

  @Shown('string', {
    description: 'What the QR code holds.',
    example: 'https://example.com/report/3q2-7wBQRiKv8aLmZx1c9g',
  })
  url: string;
}
