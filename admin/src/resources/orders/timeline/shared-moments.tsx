import { SENDER } from '@app/contract';
import AttachFile from '@mui/icons-material/AttachFile';
import ChatBubbleOutlined from '@mui/icons-material/ChatBubbleOutlineOutlined';
import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  deleteAttachment,
  deleteMessage,
  updateAttachment,
  type AttachmentDto,
  type MessageDto,
} from '../../../api/generated';
import { Prose } from '../../../components/Prose';
import { useRecordAction } from '../../../hooks/use-record-action';
import { locale } from '../../../i18n/locale';
import { staffName } from '../../../lib/names';
import { can } from '../../../providers/session';
import { AttachmentPreview } from '../AttachmentPreview';
import { AudienceBox, audienceOf } from '../Audience';
import { DeleteEntryButton, QUIET } from '../entries/entry-buttons';
import { Moment } from './Moment';
import { timelineText } from './text';

type Shared = Pick<MessageDto, 'sender' | 'is_public' | 'operator'>;

function senderOf({ sender, operator }: Shared): string {
  return operator ? staffName(operator) : SENDER.label(sender, locale);
}

function Bubble({ entry, children }: { entry: Shared; children: ReactNode }): ReactElement {
  if (entry.sender !== 'staff')
    return <Box sx={{ bgcolor: '#f1f2f4', borderRadius: 1, px: 1.5, py: 1 }}>{children}</Box>;
  return (
    <AudienceBox
      audience={audienceOf(entry)}
      label={entry.is_public ? timelineText.sentToCustomer : undefined}
    >
      {children}
    </AudienceBox>
  );
}

export function MessageMoment({ message }: { message: MessageDto }): ReactElement {
  return (
    <Moment
      icon={ChatBubbleOutlined}
      who={senderOf(message)}
      what={timelineText.wrote}
      at={message.created_at}
      actions={
        can('aftersales.delete_order') && <DeleteEntryButton action={() => deleteMessage(message.id)} />
      }
    >
      <Bubble entry={message}>
        <Prose>{message.body}</Prose>
      </Bubble>
    </Moment>
  );
}

export function AttachmentMoment({ attachment }: { attachment: AttachmentDto }): ReactElement {
  const { id, is_public, sender } = attachment;
  const toggle = useRecordAction(() => updateAttachment(id, { is_public: !is_public }));
  const actions = (
    <>
      {sender === 'staff' && can('aftersales.change_order') && (
        <Button {...QUIET} disabled={toggle.pending} onClick={() => toggle.run()}>
          {is_public ? timelineText.unshare : timelineText.share}
        </Button>
      )}
      {can('aftersales.delete_order') && <DeleteEntryButton action={() => deleteAttachment(id)} />}
    </>
  );
  return (
    <Moment
      icon={AttachFile}
      who={senderOf(attachment)}
      what={timelineText.attached}
      at={attachment.created_at}
      actions={actions}
    >
      <Bubble entry={attachment}>
        <AttachmentPreview attachment={attachment} />
      </Bubble>
    </Moment>
  );
}
