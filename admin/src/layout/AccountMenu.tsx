import { Avatar, Box, Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRecordAction } from '../hooks/use-record-action';
import { common } from '../i18n/common';
import { staffName } from '../lib/names';
import { endSession, session } from '../providers/session';
import { text } from './text';

export function AccountMenu(): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const logOut = useRecordAction(endSession, { refresh: false });
  const name = staffName(session().user);
  const close = (): void => setAnchor(undefined);

  return (
    <>
      <Button
        aria-label={`${name}, ${text.account}`}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ gap: 1, px: 0.75 }}
      >
        <Avatar sx={{ width: 26, height: 26, fontSize: 12, bgcolor: 'text.primary' }}>
          {[...name][0]?.toUpperCase()}
        </Avatar>
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          {name}
        </Box>
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={close}>
        <MenuItem component={Link} to="/profile" onClick={close}>
          {common.profile}
        </MenuItem>
        <MenuItem onClick={() => logOut.run()}>{common.logOut}</MenuItem>
      </Menu>
    </>
  );
}
