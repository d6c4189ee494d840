import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** A quiet second line. */
export function SmallPrint({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography
      component="span"
      variant="caption"
      color="textSecondary"
      sx={{ display: 'block', overflowWrap: 'anywhere' }}
    >
      {children}
    </Typography>
  );
}
