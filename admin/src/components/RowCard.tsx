import { Box, Link, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { TWO_LINES } from './Prose';

export interface RowSummary {
  title: ReactNode;
  /** At the right of the title, usually a chip. */
  badge?: ReactNode;
  body?: ReactNode;
  /** Small print on the last line. */
  footer?: ReactNode;
}

/** One record as a row that fits a phone or a panel. With `to`, the whole row opens it. */
export function RowCard({ title, badge, body, footer, to }: RowSummary & { to?: string }): ReactElement {
  return (
    <Box
      sx={{
        position: 'relative',
        px: 2,
        py: 1.25,
        overflowWrap: 'anywhere',
        '& + &': { borderTop: 1, borderColor: 'divider' },
        '&:has(.row-link):hover': { bgcolor: 'action.hover' },
        '& a:not(.row-link), & button': { position: 'relative' },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 0.75 }}>
        <Box sx={{ flex: 1, minWidth: 0, fontWeight: 600 }}>
          {to ? (
            <Link
              component={RouterLink}
              to={to}
              className="row-link"
              underline="none"
              sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
            >
              {title}
            </Link>
          ) : (
            title
          )}
        </Box>
        {badge}
      </Box>
      {body && (
        <Typography component="div" variant="body2" sx={TWO_LINES}>
          {body}
        </Typography>
      )}
      {footer && (
        <Typography
          component="div"
          variant="caption"
          color="textSecondary"
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 12px', mt: 0.25 }}
        >
          {footer}
        </Typography>
      )}
    </Box>
  );
}
