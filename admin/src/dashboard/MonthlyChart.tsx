import { Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useGetMonthlyStats, type MonthStatsDto } from '../api/generated';
import { Loaded } from '../components/Loaded';
import { Section } from '../components/Section';
import { listPath } from '../lib/paths';
import { businessTime } from '../lib/time';
import { ORDERS } from '../references/order-paths';
import { text } from './text';

const COLOURS = { open: 'primary.main', closed: '#8d939d' };
const PARTS = ['open', 'closed'] as const;

function Column({ stats, tallest }: { stats: MonthStatsDto; tallest: number }): ReactElement {
  const month = businessTime(stats.month);
  const summary = text.monthSummary(stats);
  return (
    <Link
      component={RouterLink}
      to={listPath(ORDERS, { created_from: month.toISODate(), created_to: month.endOf('month').toISODate() })}
      aria-label={summary}
      title={summary}
      underline="none"
      sx={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'flex-end',
        alignItems: 'center',
        borderRadius: 1,
        fontSize: { xs: 10, sm: 12 },
        whiteSpace: 'nowrap',
        '&:hover': { bgcolor: 'action.hover' },
      }}
    >
      {stats.total}
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'column',
          width: '56%',
          minHeight: '1px',
          overflow: 'hidden',
          borderRadius: '3px 3px 0 0',
          bgcolor: 'divider',
        }}
        style={{ height: `calc((100% - 48px) * ${stats.total / tallest})` }}
      >
        {PARTS.map((part) => (
          <Box key={part} sx={{ bgcolor: COLOURS[part] }} style={{ flexGrow: stats[part] }} />
        ))}
      </Box>
      <Box sx={{ color: 'text.secondary', pt: 0.5 }}>{month.toLocaleString({ month: 'short' })}</Box>
    </Link>
  );
}

export function MonthlyChart(): ReactElement {
  const query = useGetMonthlyStats();
  const legend = PARTS.map((part) => (
    <Box
      key={part}
      sx={{
        fontSize: 12,
        color: 'text.secondary',
        ml: 1,
        '&::before': {
          content: '""',
          display: 'inline-block',
          width: 9,
          height: 9,
          mr: 0.75,
          borderRadius: '2px',
          bgcolor: COLOURS[part],
        },
      }}
    >
      {text[part]}
    </Box>
  ));

  return (
    <Section title={text.monthly} actions={legend}>
      <Loaded query={query}>
        {(months) => (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(12, minmax(0, 1fr))',
              gridTemplateRows: '100%',
              height: { xs: 200, lg: 408 },
            }}
          >
            {months.map((stats) => (
              <Column
                key={stats.month}
                stats={stats}
                tallest={Math.max(1, ...months.map(({ total }) => total))}
              />
            ))}
          </Box>
        )}
      </Loaded>
    </Section>
  );
}
