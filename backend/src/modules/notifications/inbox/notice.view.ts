import { NOTICE_EVENT } from '@app/contract';
import { byEnum, byFlag, columnsOf, defineList, defineView } from '../../../common/listing';
import { inLocale } from '../words.view';
import type { NoticeDto } from './notice.dto';

export const noticeList = defineList(
  defineView<NoticeDto>({
    table: 'notices',
    alias: 'n',
    fields: {
      ...columnsOf('n', ['id', 'event', 'link', 'is_read', 'created_at']),
      title: inLocale(`n.words -> 'title'`),
      body: inLocale(`n.words -> 'body'`),
    },
  }),
  {
    defaultSort: ['id', 'DESC'],
    filters: {
      is_read: byFlag('n.is_read', 'Those that you have read.'),
      event: byEnum('n.event', NOTICE_EVENT),
    },
  },
);
