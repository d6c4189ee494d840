import { Box, Link } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useGetDashboard, type AverageDto, type FigureDto } from '../api/generated';
import { Loaded } from '../components/Loaded';
import { Section } from '../components/Section';
import { listPath } from '../lib/paths';
import { ORDERS } from '../references/order-paths';
import { Breakdown } from './Breakdown';
import { PeriodPicker, usePeriod } from './PeriodPicker';
import { text } from './text';

interface FigureProps {
  label: string;
  figure: FigureDto | AverageDto;
  unit?: string;
  scale?: number;
}

function Figure({ label, figure, unit, scale = 1 }: FigureProps): ReactElement {
  const average = 'value' in figure;
  return (
    <Link
      component={RouterLink}
      to={listPath(ORDERS, figure.filter)}
      underline="none"
      sx={{
        p: 1.5,
        borderRadius: 1,
        bgcolor: '#f8f9fa',
        color: 'text.secondary',
        fontSize: 12,
        '&:hover': { bgcolor: '#eff0f2' },
      }}
    >
      <Box sx={{ fontSize: 13 }}>{label}</Box>{' '}
      <Box component="span" sx={{ fontSize: 22, fontWeight: 600, color: 'text.primary' }}>
        {!average ? figure.count : figure.value === null ? '–' : (figure.value * scale).toFixed(1)}
      </Box>{' '}
      {unit} {average && <div>{text.basis(figure)}</div>}
    </Link>
  );
}

export function Figures(): ReactElement {
  const [period] = usePeriod();
  const query = useGetDashboard(period, { query: { placeholderData: keepPreviousData } });
  const grid = (columns: number): object => ({
    display: 'grid',
    gap: 1,
    mt: 1,
    gridTemplateColumns: { xs: '1fr 1fr', md: `repeat(${columns}, 1fr)` },
    '& > :first-of-type': { gridColumn: { xs: columns % 2 ? 'span 2' : 'auto', md: 'auto' } },
  });

  return (
    <Section title={text.figures} hint={text.figuresHint} actions={<PeriodPicker />}>
      <Loaded query={query}>
        {(figures) => (
          <Box sx={{ opacity: query.isPlaceholderData ? 0.5 : 1 }}>
            <Box sx={grid(5)}>
              <Figure label={text.opened} figure={figures.opened} />
              <Figure label={text.completed} figure={figures.completed} />
              <Figure label={text.late} figure={figures.late} />
              <Figure label={text.stillOpen} figure={figures.still_open} />
              <Figure label={text.overdue} figure={figures.overdue} />
            </Box>
            <Box sx={grid(4)}>
              <Figure label={text.response} figure={figures.response_hours} unit={text.hours} />
              <Figure label={text.resolution} figure={figures.resolution_hours} unit={text.hours} />
              <Figure label={text.onTime} figure={figures.on_time_share} unit="%" scale={100} />
              <Figure label={text.rating} figure={figures.rating} unit="/ 5" />
            </Box>
            <Box
              sx={{
                display: 'grid',
                gap: 3,
                mt: 2.5,
                gridTemplateColumns: 'repeat(auto-fit, minmax(260px, 1fr))',
              }}
            >
              <Breakdown title={text.byEngineer} rows={figures.by_engineer} />
              <Breakdown title={text.byModel} rows={figures.by_model} />
              <Breakdown title={text.byCategory} rows={figures.by_category} />
            </Box>
          </Box>
        )}
      </Loaded>
    </Section>
  );
}
