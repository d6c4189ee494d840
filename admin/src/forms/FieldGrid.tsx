import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Inputs side by side, or one under another on a phone. */
export function FieldGrid({
  columns = 2,
  children,
}: {
  columns?: number;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        columnGap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: `repeat(${columns}, minmax(0, 1fr))` },
      }}
    >
      {children}
    </Box>
  );
}
