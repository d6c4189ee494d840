import { NOTICE_EVENT, type NoticeEvent } from '@app/contract';
import { EnumField, RecordDto, Shown } from '../../../common/fields';

export class NoticeDto extends RecordDto {
  @EnumField(NOTICE_EVENT)
  event: NoticeEvent;

  @Shown('string', { description: 'Plain text, in the language of `Accept-Language`.' })
  title: string;

  @Shown('string', { description: 'Plain text, which may have several lines.' })
  body: string;

  @Shown('string', { description: 'A page under `/admin`.', example: '/aftersales-orders/7/show' })
  link: string;

  @Shown('boolean')
  is_read: boolean;
}

export class UnreadCountDto {
  @Shown('integer', { example: 3 })
  unread: number;
}
