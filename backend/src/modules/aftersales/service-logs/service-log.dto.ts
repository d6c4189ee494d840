import { SERVICE_LOG_LIMITS, SERVICE_LOG_TYPE, type ServiceLogType } from '@app/contract';
import { OmitType } from '@nestjs/swagger';
import { Editable, EnumField, InstantField, Shown, StringField, Writable } from '../../../common/fields';
import { EntryDto } from '../entries/entry.dto';

export class ServiceLogDto extends EntryDto {
  @EnumField(SERVICE_LOG_TYPE)
  type: ServiceLogType;

  @Shown('string')
  type_display: string;

  @StringField(SERVICE_LOG_LIMITS.content, { example: '电话指导客户检查急停按钮。' })
  content: string;

  @InstantField({ description: 'By default, now.' })
  service_at: Date;

  @InstantField({ nullable: true, example: null })
  service_end_at: Date | null;

  @StringField(SERVICE_LOG_LIMITS.remark, { example: '' })
  remark: string;
}

export class CreateServiceLogDto extends Writable(
  ServiceLogDto,
  ['after_sales_order', 'type', 'content'],
  ['service_at', 'service_end_at', 'remark', 'operator_id'],
) {}

export class UpdateServiceLogDto extends Editable(OmitType(CreateServiceLogDto, ['after_sales_order'])) {}
