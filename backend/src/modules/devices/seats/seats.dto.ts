import { InstantField, Shown } from '../../../common/fields';

class SeatRefusalDto {
  @Shown('string', { example: 'SN-002' })
  serial_number: string;

  @InstantField()
  refused_at: Date;
}

/** One customer's seats for one software. */
export class SeatsDto {
  @Shown('integer', { example: 1 })
  customer: number;

  @Shown('string')
  customer_name: string;

  @Shown('integer', { example: 1 })
  software: number;

  @Shown('string')
  software_name: string;

  @Shown('integer', { description: 'The sum of the product orders’ quantities.', example: 5 })
  bought: number;

  @Shown('integer', { description: 'Active machines that have an activation code.', example: 4 })
  used: number;

  @Shown('boolean', {
    description: 'More are used than bought, as after an import or a deleted product order.',
  })
  overused: boolean;

  @Shown([SeatRefusalDto], {
    description:
      'Machines that found no seat in the last 30 days and have not been activated since, newest first.',
  })
  refusals: SeatRefusalDto[];
}
