import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetPrivateLink } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { showText } from './text';

export function PrivateLink({ orderId }: { orderId: number }): ReactNode {
  const { data } = useGetPrivateLink(orderId);
  if (!data) return null;
  return (
    <Box sx={{ mt: 2 }}>
      <CopyButton value={new URL(data.url, location.origin).href} label={showText.copyLink} />
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 0.5 }}>
        {showText.copyLinkHint}
      </Typography>
    </Box>
  );
}
