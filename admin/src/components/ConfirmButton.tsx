import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  type ButtonProps,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRecordAction } from '../hooks/use-record-action';
import { common } from '../i18n/common';

interface ConfirmButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'color' | 'startIcon' | 'sx'> {
  label: string;
  title: string;
  /** What will happen, in a sentence. */
  consequence: string;
  action: () => Promise<unknown>;
  done?: string;
  onSuccess?: () => void;
  refresh?: boolean;
}

/** A button that asks before it acts. */
export function ConfirmButton({
  label,
  title,
  consequence,
  action,
  done,
  onSuccess,
  refresh,
  ...button
}: ConfirmButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { run, pending } = useRecordAction(() => action().finally(close), { done, onSuccess, refresh });

  return (
    <span style={{ display: 'contents' }} onClick={(event) => event.stopPropagation()}>
      <Button variant="outlined" aria-haspopup="dialog" {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={open} onClose={close} fullWidth maxWidth="xs">
        <DialogTitle>{title}</DialogTitle>
        <DialogContent>
          <DialogContentText>{consequence}</DialogContentText>
        </DialogContent>
        <DialogActions>
          <Button onClick={close}>{common.cancel}</Button>
          <Button variant="contained" loading={pending} onClick={() => run()}>
            {label}
          </Button>
        </DialogActions>
      </Dialog>
    </span>
  );
}
