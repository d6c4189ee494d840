import { formatBytes, sizedUrl } from '@app/contract';
import InsertDriveFileOutlined from '@mui/icons-material/InsertDriveFileOutlined';
import { Box, Button, ButtonBase, Dialog, DialogActions, DialogTitle, Link } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { AttachmentDto } from '../../api/generated';
import { common } from '../../i18n/common';
import { text } from './text';

function Picture({ name, url }: AttachmentDto): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ButtonBase
        onClick={() => setOpen(true)}
        sx={{ borderRadius: 1, overflow: 'hidden', border: 1, borderColor: 'divider' }}
      >
        <img
          src={sizedUrl(url, 320)}
          alt={name}
          width={128}
          height={96}
          loading="lazy"
          style={{ objectFit: 'cover' }}
        />
      </ButtonBase>
      <Dialog open={open} onClose={() => setOpen(false)} maxWidth="lg">
        <DialogTitle sx={{ overflowWrap: 'anywhere' }}>{name}</DialogTitle>
        <img
          src={sizedUrl(url, 1920)}
          alt=""
          style={{ minHeight: 0, maxWidth: '100%', objectFit: 'contain' }}
        />
        <DialogActions>
          <Button href={url} download={name}>
            {text.download}
          </Button>
          <Button variant="outlined" onClick={() => setOpen(false)}>
            {common.close}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

export function AttachmentPreview({ attachment }: { attachment: AttachmentDto }): ReactElement {
  const { name, size, type, url } = attachment;
  if (type.startsWith('image/')) return <Picture {...attachment} />;
  return (
    <div>
      {type.startsWith('video/') && (
        <Box
          component="video"
          src={url}
          controls
          preload="metadata"
          aria-label={name}
          sx={{ display: 'block', maxWidth: '100%', maxHeight: 200, mb: 0.5, borderRadius: 1 }}
        />
      )}
      <Link href={url} download={name} underline="always" sx={{ overflowWrap: 'anywhere' }}>
        <InsertDriveFileOutlined sx={{ fontSize: 16, mr: 0.5, verticalAlign: -3 }} />
        {name}
      </Link>{' '}
      <Box component="span" sx={{ color: 'text.secondary', fontSize: 12 }}>
        {formatBytes(size)}
      </Box>
    </div>
  );
}
