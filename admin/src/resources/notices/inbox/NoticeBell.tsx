import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import { Badge, Box, Button, IconButton, Popover, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCountUnreadNotices, useListNotices } from '../../../api/generated';
import { Loaded } from '../../../components/Loaded';
import { common } from '../../../i18n/common';
import { LIVE } from '../../../lib/live';
import { MarkAllReadButton } from './MarkAllReadButton';
import { NoticeRows } from './NoticeRows';
import { text } from './text';

function LatestNotices({ onLeave }: { onLeave: () => void }): ReactElement {
  const latest = useListNotices({ range: '[0,7]' }, { query: LIVE });
  return (
    <>
      <Box
        sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', pl: 2, pr: 1, py: 1 }}
      >
        <Typography variant="h2">{text.notices}</Typography>
        <MarkAllReadButton size="small" />
      </Box>
      <Box sx={{ overflowY: 'auto' }}>
        <Loaded query={latest}>{(notices) => <NoticeRows notices={notices} onOpen={onLeave} />}</Loaded>
      </Box>
      <Button
        component={Link}
        to="/notices"
        onClick={onLeave}
        sx={{ flex: 'none', borderTop: 1, borderColor: 'divider', borderRadius: 0, py: 1 }}
      >
        {common.viewAll}
      </Button>
    </>
  );
}

export default function NoticeBell(): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const unread = useCountUnreadNotices({ query: LIVE }).data?.unread ?? 0;
  const close = (): void => setAnchor(undefined);

  return (
    <>
      <IconButton
        aria-label={text.bell({ unread })}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge
          badgeContent={unread}
          color="primary"
          slotProps={{ badge: { sx: { height: 17, minWidth: 17, px: 0.5, fontSize: 11 } } }}
        >
          <NotificationsOutlined fontSize="small" />
        </Badge>
      </IconButton>
      <Popover
        open={!!anchor}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{
          paper: {
            role: 'dialog',
            'aria-label': text.notices,
            sx: {
              display: 'flex',
              flexDirection: 'column',
              width: 420,
              maxHeight: 'min(620px, 100dvh - 72px)',
            },
          },
        }}
      >
        <LatestNotices onLeave={close} />
      </Popover>
    </>
  );
}
