import ContentCopy from '@mui/icons-material/ContentCopy';
import { Button, IconButton, Tooltip } from '@mui/material';
import copy from 'copy-to-clipboard';
import type { MouseEvent, ReactElement } from 'react';
import { useNotify } from 'react-admin';
import { common } from '../i18n/common';

/** An icon, or with `label` a full button. It works on plain HTTP, where `navigator.clipboard` is missing. */
export function CopyButton({ value, label }: { value: string; label?: string }): ReactElement {
  const notify = useNotify();
  const onClick = async (event: MouseEvent): Promise<void> => {
    event.stopPropagation();
    if (await copy(value)) notify(common.copied);
  };

  return label ? (
    <Button variant="outlined" startIcon={<ContentCopy />} onClick={(event) => void onClick(event)}>
      {label}
    </Button>
  ) : (
    <Tooltip title={common.copy}>
      <IconButton size="small" onClick={(event) => void onClick(event)} sx={{ my: -0.5 }}>
        <ContentCopy sx={{ fontSize: 15 }} />
      </IconButton>
    </Tooltip>
  );
}
