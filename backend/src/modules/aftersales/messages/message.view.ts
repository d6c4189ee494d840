import { byFlag, columnsOf, defineList } from '../../../common/listing';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { MessageDto } from './message.dto';

export const messageView = defineEntryView<MessageDto>(
  'order_messages',
  columnsOf('e', ['sender', 'is_public', 'body']),
);

export const messageList = defineList(messageView, {
  filters: { ...ENTRY_FILTERS, is_public: byFlag('e.is_public', 'Those that the customer sees.') },
});
