import { ACTIVITY_LIMITS, ACTIVITY_TYPE, LIST_LIMITS, MAX_INTEGER, type ActivityType } from '@app/contract';
import { ApiProperty, OmitType } from '@nestjs/swagger';
import { Editable, EnumField, IntegerField, Shown, StringField, Writable } from '../../../common/fields';
import type { Changes } from '../../../common/records';
import { EntryDto } from '../entries/entry.dto';

export class ActivityDto extends EntryDto {
  @Shown('string')
  as_order_company_name: string;

  @EnumField(ACTIVITY_TYPE)
  type: ActivityType;

  @Shown('string')
  type_display: string;

  @StringField(ACTIVITY_LIMITS.subject, { example: '客户来电催促' })
  subject: string;

  @StringField(ACTIVITY_LIMITS.description, { example: '' })
  description: string;

  @IntegerField(
    { min: 0, max: MAX_INTEGER },
    { nullable: true, description: 'The id of the record that it is about.', example: null },
  )
  object_id: number | null;

  @ApiProperty({
    type: 'object',
    nullable: true,
    additionalProperties: { type: 'object', properties: { old: {}, new: {} } },
    description: 'Old and new values, by field.',
    example: { priority: { old: 'medium', new: 'high' } },
  })
  changes: Changes | null;

  @Shown('integer', { nullable: true, description: 'Who made the call. Null for a customer.' })
  recorded_by_id: number | null;

  @Shown('boolean', { description: 'Written by the system, along with the change that it tells of.' })
  is_system: boolean;
}

export class CreateActivityDto extends Writable(
  ActivityDto,
  ['after_sales_order'],
  ['type', 'subject', 'description', 'object_id', 'operator_id'],
) {}

export class UpdateActivityDto extends Editable(OmitType(CreateActivityDto, ['after_sales_order'])) {}

export class ActivityPageQuery {
  @IntegerField({ min: 1, max: MAX_INTEGER }, { optional: true, description: 'From 1.' })
  page?: number;

  @IntegerField({ min: 1, max: LIST_LIMITS.range }, { optional: true, description: 'By default, 20.' })
  page_size?: number;
}

export class ActivityPageDto {
  @Shown('integer')
  count: number;

  @Shown('string', { nullable: true, description: 'The URL of the next page.' })
  next: string | null;

  @Shown('string', { nullable: true })
  previous: string | null;

  @Shown([ActivityDto])
  results: ActivityDto[];
}
