import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 } as const;

interface ColumnsProps {
  /** Heads the wide column, and stays first on a small screen. */
  lead?: ReactNode;
  aside: ReactNode;
  /** On a small screen the narrow column goes before the children, rather than after. */
  asideFirst?: boolean;
  children: ReactNode;
}

/** A record page's wide column and its narrow one. */
export function Columns({ lead, aside, asideFirst, children }: ColumnsProps): ReactElement {
  return (
    <Box
      sx={{
        ...COLUMN,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 350px' },
      }}
    >
      <Box sx={{ ...COLUMN, display: { xs: 'contents', lg: 'grid' } }}>
        {lead && <Box sx={{ order: -2 }}>{lead}</Box>}
        {children}
      </Box>
      <Box sx={{ ...COLUMN, order: { xs: asideFirst ? -1 : 0, lg: 0 } }}>{aside}</Box>
    </Box>
  );
}
