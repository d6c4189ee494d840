import { columnsOf, defineList, defineView } from '../../../common/listing';
import { matching } from '../../../common/search';
import type { SavedReplyDto } from './saved-reply.dto';

export const savedReplyView = defineView<SavedReplyDto>({
  table: 'saved_replies',
  alias: 'r',
  fields: columnsOf('r', ['id', 'title', 'body', 'revision', 'created_at']),
});

export const savedReplyList = defineList(savedReplyView, {
  search: matching('r.search_text'),
  sort: ['title'],
});
