import { Box, CircularProgress, Fade } from '@mui/material';
import type { ReactElement } from 'react';
import { common } from '../i18n/common';

/** Appears late, so that a quick answer causes no flicker. */
export function Spinner(): ReactElement {
  return (
    <Fade in style={{ transitionDelay: '300ms' }}>
      <Box sx={{ display: 'grid', placeItems: 'center', p: 5 }}>
        <CircularProgress size={24} aria-label={common.loading} />
      </Box>
    </Fade>
  );
}
