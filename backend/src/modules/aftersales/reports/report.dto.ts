import {
  PROBLEM_CATEGORY,
  REPORT_LIMITS,
  RESOLUTION_STATUS,
  SIGNATURE_LIMITS,
  type ProblemCategory,
  type ResolutionStatus,
} from '@app/contract';
import { OmitType } from '@nestjs/swagger';
import { Editable, EnumField, Shown, StringField, Writable } from '../../../common/fields';
import { EntryDto } from '../entries/entry.dto';

export class ReportDto extends EntryDto {
  @EnumField(PROBLEM_CATEGORY)
  problem_category: ProblemCategory;

  @Shown('string')
  problem_category_display: string;

  @EnumField(RESOLUTION_STATUS)
  resolution_status: ResolutionStatus;

  @Shown('string')
  resolution_status_display: string;

  @StringField(REPORT_LIMITS.internal_report, {
    description: 'The customer never sees this.',
    example: '电源模块批次问题',
  })
  internal_report: string;

  @StringField(REPORT_LIMITS.customer_summary, {
    description: 'The customer sees this.',
    example: '已更换电源模块，设备恢复正常。',
  })
  customer_summary: string;

  @StringField(SIGNATURE_LIMITS.signer, { description: 'Who signed for the customer.', example: '' })
  signer: string;

  @Shown('boolean')
  is_signed: boolean;
}

export class CreateReportDto extends Writable(
  ReportDto,
  ['after_sales_order', 'problem_category', 'resolution_status'],
  ['internal_report', 'customer_summary', 'operator_id'],
) {}

export class UpdateReportDto extends Editable(OmitType(CreateReportDto, ['after_sales_order'])) {}
