import { Box, CircularProgress, keyframes } from '@mui/material';
import type { ReactElement } from 'react';
import { common } from '../i18n/common';

const appear = keyframes({ from: { opacity: 0 } });

/** Appears late, so that a quick answer causes no flicker. In CSS, since `Fade` forces a layout as it mounts. */
export function Spinner(): ReactElement {
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', p: 5, animation: `${appear} 200ms 300ms backwards` }}>
      <CircularProgress size={24} aria-label={common.loading} />
    </Box>
  );
}
