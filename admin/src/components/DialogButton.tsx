import { Button, type ButtonProps } from '@mui/material';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Rendered only while open, so each opening starts afresh. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, children, ...button }: DialogButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const onClick = (event: MouseEvent): void => {
    event.stopPropagation();
    setOpen(true);
  };
  return (
    <>
      <Button variant="outlined" aria-haspopup="dialog" {...button} onClick={onClick}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
