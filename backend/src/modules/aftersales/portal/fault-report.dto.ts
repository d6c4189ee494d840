import { IntersectionType } from '@nestjs/swagger';
import { Shown, StringField, Writable } from '../../../common/fields';
import { VisitorFormDto } from '../../contacts';
import { CustomerOrderDto } from './outside-order.dto';

export class FaultReportDto extends IntersectionType(
  VisitorFormDto,
  Writable(
    CustomerOrderDto,
    ['contact_name', 'phone_number', 'details'],
    ['company_name', 'address', 'category', 'is_urgent'],
  ),
) {
  @StringField(
    { max: 100 },
    { optional: true, description: 'The token from a machine’s QR label.', example: '' },
  )
  label?: string;
}

export class ReportedFaultDto {
  @Shown('string', { example: '20261001-0042' })
  order_number: string;

  @Shown('string', {
    description: 'The private link’s token, for `/api/order-links/{token}/` and the page `/track/{token}`.',
  })
  token: string;
}

export class PrivateLinkDto {
  @Shown('string', { description: 'The reporter’s page. Without `PUBLIC_URL`, only its path.' })
  url: string;
}
