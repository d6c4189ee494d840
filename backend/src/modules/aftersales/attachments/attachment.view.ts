import { byFlag, columnsOf, defineList } from '../../../common/listing';
import { mediaFacts, mediaUrl } from '../../media';
import { defineEntryView, ENTRY_FILTERS } from '../entries/entry.view';
import type { AttachmentDto } from './attachment.dto';

export const attachmentView = defineEntryView<AttachmentDto>('order_attachments', {
  ...columnsOf('e', ['sender', 'is_public']),
  ...mediaFacts('e.path', ['name', 'size', 'type']),
  url: mediaUrl('e.path'),
});

export const attachmentList = defineList(attachmentView, {
  filters: { ...ENTRY_FILTERS, is_public: byFlag('e.is_public', 'Those that the customer sees.') },
});
