import { ApiProperty } from '@nestjs/swagger';
import { RecordDto, Shown } from '../../../common/fields';
import type { Changes } from '../../../common/records';

export class ReadableChangeDto {
  @Shown('string', { example: 'priority' })
  field: string;

  @Shown('string', { example: '优先级' })
  label: string;

  @Shown('string', { nullable: true, description: 'Null in a new record.', example: '中' })
  old: string | null;

  @Shown('string', { nullable: true, description: 'Null in a deleted record.', example: '高' })
  new: string | null;
}

export class AuditEntryDto extends RecordDto {
  @Shown('integer', { nullable: true, description: 'Null for the command line.' })
  user_id: number | null;

  @Shown('string', { description: 'As it was at the time.', example: 'admin' })
  username: string;

  @Shown('string', { description: 'Their name today, or else the username.' })
  user_name: string;

  @Shown('string', { example: '203.0.113.7' })
  ip: string;

  @Shown('string', {
    description: '`create`, `update`, `delete`, or another act such as `login`.',
    example: 'update',
  })
  action: string;

  @Shown('string', { description: 'A path of the API.', example: 'aftersales-orders' })
  resource: string;

  @Shown('integer', { nullable: true })
  record_id: number | null;

  @Shown('string', { nullable: true, description: 'The record’s name today. Null once it is deleted.' })
  record_name: string | null;

  @Shown('integer', {
    nullable: true,
    description: 'The order that the record belongs to, if it is part of one.',
  })
  order_id: number | null;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'object' },
    description: 'The stored values by field. Secrets are masked.',
    example: { priority: { old: 'medium', new: 'high' } },
  })
  changes: Changes;

  @Shown([ReadableChangeDto], { description: 'The same changes in words. Follows `Accept-Language`.' })
  summary: ReadableChangeDto[];
}
