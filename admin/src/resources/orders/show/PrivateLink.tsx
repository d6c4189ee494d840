import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { getPrivateLink } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { useRecordAction } from '../../../hooks/use-record-action';
import { showText } from './text';

/** Fetched only on request, because each fetch goes into the audit log. */
export function PrivateLink({ orderId }: { orderId: number }): ReactElement {
  const [link, setLink] = useState<string>();
  const { run, pending } = useRecordAction(() => getPrivateLink(orderId), {
    onSuccess: ({ url }) => setLink(new URL(url, location.origin).href),
    refresh: false,
  });
  return (
    <Box sx={{ mt: 2 }}>
      {link ? (
        <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          {link} <CopyButton value={link} />
        </Typography>
      ) : (
        <Button variant="outlined" loading={pending} onClick={() => run()}>
          {showText.showLink}
        </Button>
      )}
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 0.5 }}>
        {showText.showLinkHint}
      </Typography>
    </Box>
  );
}
