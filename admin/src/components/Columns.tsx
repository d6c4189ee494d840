import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 } as const;

/** A record page's wide column and its narrow one, which goes below on a small screen. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        ...COLUMN,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 350px' },
      }}
    >
      <Box sx={COLUMN}>{children}</Box>
      <Box sx={COLUMN}>{aside}</Box>
    </Box>
  );
}
