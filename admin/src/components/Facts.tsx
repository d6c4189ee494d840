import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Labelled values, one `Fact` a line. */
export function Facts({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: 'grid',
        gridTemplateColumns: 'minmax(64px, auto) minmax(0, 1fr)',
        alignItems: 'baseline',
        gap: '8px 16px',
        fontSize: 13,
      }}
    >
      {children}
    </Box>
  );
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <>
      <Box component="dt" sx={{ color: 'text.secondary' }}>
        {label}
      </Box>
      <Box
        component="dd"
        sx={{
          m: 0,
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
          '&:empty::before': { content: '"—"', color: 'text.secondary' },
        }}
      >
        {children}
      </Box>
    </>
  );
}
