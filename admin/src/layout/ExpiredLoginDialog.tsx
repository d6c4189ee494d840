import { Button, Dialog, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { common } from '../i18n/common';
import { endSession, session, startSession, useLoginExpired } from '../providers/session';
import { LoginForm } from './LoginForm';
import { text } from './text';

/** Opens over the page, which keeps what was typed; the calls that were refused then go through. */
export function ExpiredLoginDialog(): ReactElement {
  return (
    <Dialog open={useLoginExpired()} fullWidth maxWidth="xs">
      <DialogTitle>{text.expired}</DialogTitle>
      <DialogContent>
        <DialogContentText sx={{ mb: 3 }}>{text.expiredHint}</DialogContentText>
        <LoginForm username={session().user.username} onSubmit={startSession} />
        <Button fullWidth sx={{ mt: 1 }} onClick={() => void endSession()}>
          {common.logOut}
        </Button>
      </DialogContent>
    </Dialog>
  );
}
