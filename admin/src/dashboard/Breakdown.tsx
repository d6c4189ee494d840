import { Box, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { FigureDto, NamedFigureDto } from '../api/generated';
import { listPath } from '../lib/paths';
import { ORDERS } from '../references/order-paths';
import { text } from './text';

/** Counts by name, as bars that open their orders. */
export function Breakdown({
  title,
  rows,
}: {
  title: string;
  rows: (NamedFigureDto & { open?: FigureDto })[];
}): ReactElement {
  const largest = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <div>
      <Typography variant="h3" sx={{ mb: 1 }}>
        {title}
      </Typography>
      {rows.length === 0 && (
        <Typography variant="body2" color="textSecondary">
          {text.noData}
        </Typography>
      )}
      {rows.map(({ name, count, filter, open }) => (
        <Box
          key={JSON.stringify(filter)}
          sx={{ display: 'flex', alignItems: 'center', gap: 1.5, mb: 0.5, fontSize: 13 }}
        >
          <Link
            component={RouterLink}
            to={listPath(ORDERS, filter)}
            sx={{
              flex: 1,
              minWidth: 0,
              display: 'flex',
              justifyContent: 'space-between',
              gap: 1,
              px: 1,
              py: 0.5,
              borderRadius: '4px',
            }}
            style={{ background: `linear-gradient(90deg, #e6e8eb ${(100 * count) / largest}%, #f8f9fa 0)` }}
          >
            <span>{name}</span> <b>{count}</b>
          </Link>
          {open && (
            <Link
              component={RouterLink}
              to={listPath(ORDERS, open.filter)}
              color="textSecondary"
              sx={{ minWidth: 56, py: 0.5 }}
            >
              {text.openCount(open)}
            </Link>
          )}
        </Box>
      ))}
    </div>
  );
}
