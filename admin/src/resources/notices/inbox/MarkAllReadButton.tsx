import { Button, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { markAllNoticesRead, useCountUnreadNotices } from '../../../api/generated';
import { useRecordAction } from '../../../hooks/use-record-action';
import { text } from './text';

export function MarkAllReadButton(button: ButtonProps): ReactElement {
  const { run, pending } = useRecordAction(() => markAllNoticesRead());
  const unread = useCountUnreadNotices().data?.unread;
  return (
    <Button {...button} disabled={!unread} loading={pending} onClick={() => run()}>
      {text.markAllRead}
    </Button>
  );
}
