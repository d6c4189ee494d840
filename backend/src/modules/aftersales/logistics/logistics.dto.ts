import {
  LOGISTICS_COMPANY,
  LOGISTICS_LIMITS,
  LOGISTICS_TYPE,
  type LogisticsCompany,
  type LogisticsType,
} from '@app/contract';
import { OmitType } from '@nestjs/swagger';
import { Editable, EnumField, InstantField, Shown, StringField, Writable } from '../../../common/fields';
import { EntryDto } from '../entries/entry.dto';

export class LogisticsDto extends EntryDto {
  @EnumField(LOGISTICS_TYPE)
  type: LogisticsType;

  @Shown('string')
  type_display: string;

  @EnumField(LOGISTICS_COMPANY)
  company: LogisticsCompany;

  @Shown('string')
  company_display: string;

  @StringField(LOGISTICS_LIMITS.tracking_number, { example: 'SF1234567890123' })
  tracking_number: string;

  @StringField(LOGISTICS_LIMITS.remark, { description: 'Internal. The customer sees the rest.', example: '' })
  remark: string;

  @InstantField({ nullable: true })
  sent_at: Date | null;

  @InstantField({ nullable: true, example: null })
  received_at: Date | null;
}

export class CreateLogisticsDto extends Writable(
  LogisticsDto,
  ['after_sales_order', 'type'],
  ['company', 'tracking_number', 'remark', 'sent_at', 'received_at', 'operator_id'],
) {}

export class UpdateLogisticsDto extends Editable(OmitType(CreateLogisticsDto, ['after_sales_order'])) {}
