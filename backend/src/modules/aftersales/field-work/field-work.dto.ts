import {
  MAX_PARTS,
  ORDER_STATUS,
  SERVICE_LOG_LIMITS,
  SERVICE_LOG_TYPE,
  SIGNATURE_LIMITS,
  wording,
  type OrderStatus,
  type ServiceLogType,
} from '@app/contract';
import { IntersectionType, PickType } from '@nestjs/swagger';
import { EnumField, NestedField, Shown, StringField, Writable } from '../../../common/fields';
import { ReplacedPartDto } from '../parts/part.dto';
import { CustomerOrderDto, OutsidePartDto } from '../portal/outside-order.dto';
import { ReportDto } from '../reports/report.dto';
import { ServiceLogDto } from '../service-logs/service-log.dto';

/** The base64 that every PNG starts with is spelled out, so nothing else can pass for one. */
const PNG_DATA_URL = {
  pattern: /^data:image\/png;base64,iVBORw0KGgo[A-Za-z0-9+/]+={0,2}$/,
  problem: wording('必须是 PNG 图片的 data URL。', 'Must be a PNG as a data URL.'),
};

export class FinishOrderDto extends IntersectionType(
  Writable(
    ReportDto,
    ['problem_category', 'resolution_status'],
    ['internal_report', 'customer_summary', 'signer'],
  ),
  Writable(ServiceLogDto, [], ['service_at', 'service_end_at']),
) {
  @StringField(SERVICE_LOG_LIMITS.content, {
    description: 'What was done. It becomes a service log.',
    example: '更换电源模块并校准。',
  })
  content: string;

  @EnumField(SERVICE_LOG_TYPE, { optional: true, description: 'By default, `onsite_service`.' })
  type?: ServiceLogType;

  @NestedField(ReplacedPartDto, { optional: true, maxItems: MAX_PARTS })
  parts?: ReplacedPartDto[];

  @EnumField(ORDER_STATUS, {
    optional: true,
    description: 'By default completed, rejected or processing, following `resolution_status`.',
  })
  status?: OrderStatus;

  @StringField(SIGNATURE_LIMITS.signature, {
    optional: true,
    nullable: true,
    format: PNG_DATA_URL,
    description: 'The customer’s.',
    example: null,
  })
  signature?: string | null;
}

export class SignedSummaryDto extends PickType(ReportDto, [
  'id',
  'customer_summary',
  'signer',
  'created_at',
]) {
  @Shown('string', { nullable: true, description: 'A PNG as a data URL.' })
  signature: string | null;

  @Shown('integer', { description: 'The signature covers the parts up to this id. 0 if it covers none.' })
  last_part_id: number;

  @Shown(CustomerOrderDto, { nullable: true, description: 'The order as it stood when this was signed.' })
  signed_order: CustomerOrderDto | null;
}

/** Only what the customer may see. Its own fields are the order's present values. */
export class ServiceReportDto extends CustomerOrderDto {
  @Shown([SignedSummaryDto])
  summaries: SignedSummaryDto[];

  @Shown([OutsidePartDto])
  parts: OutsidePartDto[];
}
