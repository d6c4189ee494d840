import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 } as const;

interface ColumnsProps {
  aside: ReactNode;
  /** On a small screen the narrow column goes above, rather than below. */
  asideFirst?: boolean;
  children: ReactNode;
}

/** A record page's wide column and its narrow one. */
export function Columns({ aside, asideFirst, children }: ColumnsProps): ReactElement {
  return (
    <Box
      sx={{
        ...COLUMN,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 350px' },
      }}
    >
      <Box sx={COLUMN}>{children}</Box>
      <Box sx={{ ...COLUMN, order: { xs: asideFirst ? -1 : 0, lg: 0 } }}>{aside}</Box>
    </Box>
  );
}
