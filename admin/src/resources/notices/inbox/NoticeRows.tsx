import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { markNoticeRead, type NoticeDto } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { RowCard } from '../../../components/RowCard';
import { Time } from '../../../components/Time';
import { useRecordAction } from '../../../hooks/use-record-action';
import { text } from './text';

const DOT = { width: 8, height: 8, flex: 'none', borderRadius: '50%', bgcolor: 'primary.main' };

/** Opening a notice marks it as read. */
export function NoticeRows({ notices, onOpen }: { notices: NoticeDto[]; onOpen?: () => void }): ReactNode {
  const markRead = useRecordAction((id: number) => markNoticeRead(id));
  if (notices.length === 0) return <EmptyState title={text.empty} hint={text.emptyHint} />;

  return notices.map(({ id, title, body, link, is_read, created_at }) => (
    // The click is the link's, which a keyboard sends too.
    <Box
      key={id}
      onClick={() => {
        if (!is_read) markRead.run(id);
        onOpen?.();
      }}
      sx={{ borderTop: 1, borderColor: 'divider' }}
    >
      <RowCard
        to={link}
        title={
          <Box
            component="span"
            sx={is_read ? { fontWeight: 400, color: 'text.secondary' } : { fontWeight: 600 }}
          >
            {title}
          </Box>
        }
        badge={!is_read && <Box role="img" aria-label={text.unread} sx={DOT} />}
        body={<span style={{ whiteSpace: 'pre-line' }}>{body}</span>}
        footer={<Time value={created_at} as="relative" />}
      />
    </Box>
  ));
}
