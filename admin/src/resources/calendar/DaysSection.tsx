import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, IconButton, Typography } from '@mui/material';
import { Info, type DateTime } from 'luxon';
import { useState, type ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import type { CalendarDayDto, CalendarDto } from '../../api/generated';
import { Section } from '../../components/Section';
import { languageTag } from '../../i18n/locale';
import { businessTime } from '../../lib/time';
import { text } from './text';

const MONTHS_SHOWN = 3;
const WEEKDAYS = Info.weekdays('narrow', { locale: languageTag });

/** One day of the calendar. Staff's own entry wins over the official one, and that over the usual week. */
function Day({ day, official }: { day: DateTime; official: CalendarDayDto[] }): ReactElement {
  const { field: days } = useController<CalendarDto, 'days'>({ name: 'days' });
  const usual = useWatch<CalendarDto, 'weekdays'>({ name: 'weekdays' }).includes(day.weekday);
  const date = day.toFormat('yyyy-MM-dd');
  const own = days.value.find((entry) => entry.date === date);
  const announced = official.find((entry) => entry.date === date);
  const byDefault = announced?.is_workday ?? usual;
  const works = own?.is_workday ?? byDefault;
  const mark = works ? text.work : text.rest;
  const special = works !== usual || !!announced;

  const toggle = (): void => {
    const others = days.value.filter((entry) => entry !== own);
    days.onChange(works === byDefault ? [...others, { date, is_workday: !works }] : others);
  };
  const colours = works ? { bgcolor: '#e4eefc', color: '#17509e' } : { bgcolor: '#fde6e3', color: '#a51f1b' };

  return (
    <ButtonBase
      onClick={toggle}
      aria-label={`${date} ${mark}`}
      title={(own ?? announced)?.name}
      sx={{
        gridColumn: day.weekday,
        flexDirection: 'column',
        height: 38,
        borderRadius: 1,
        font: 'inherit',
        fontSize: 13,
        lineHeight: 1.2,
        ...(special ? colours : !works && { bgcolor: 'background.default', color: 'text.secondary' }),
        '&:hover': { outline: '1px solid' },
        '&::after': own && {
          content: '""',
          position: 'absolute',
          top: 4,
          right: 4,
          border: '2.5px solid',
          borderRadius: '50%',
        },
      }}
    >
      {day.day}
      {special && (
        <Box component="span" sx={{ fontSize: 10 }}>
          {mark}
        </Box>
      )}
    </ButtonBase>
  );
}

export function DaysSection({ official }: { official: CalendarDayDto[] }): ReactElement {
  const [first, setFirst] = useState(() => businessTime().startOf('month'));
  const months = Array.from({ length: MONTHS_SHOWN }, (_, index) => first.plus({ months: index }));
  const actions = (
    <>
      <IconButton
        aria-label={text.earlier}
        size="small"
        onClick={() => setFirst(first.minus({ months: MONTHS_SHOWN }))}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        aria-label={text.later}
        size="small"
        onClick={() => setFirst(first.plus({ months: MONTHS_SHOWN }))}
      >
        <ChevronRight />
      </IconButton>
    </>
  );

  return (
    <Section title={text.days} hint={text.daysHint} actions={actions}>
      <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: 'repeat(auto-fit, minmax(250px, 1fr))' }}>
        {months.map((month) => (
          <div key={month.toMillis()}>
            <Typography variant="h3" sx={{ mb: 1 }}>
              {month.toLocaleString({ year: 'numeric', month: 'long' })}
            </Typography>
            <Box
              sx={{ display: 'grid', gridTemplateColumns: 'repeat(7, 1fr)', gap: '3px', textAlign: 'center' }}
            >
              {WEEKDAYS.map((name, index) => (
                <Typography key={index} variant="caption" color="textSecondary">
                  {name}
                </Typography>
              ))}
              {Array.from({ length: month.daysInMonth ?? 0 }, (_, index) => (
                <Day key={index} day={month.plus({ days: index })} official={official} />
              ))}
            </Box>
          </div>
        ))}
      </Box>
    </Section>
  );
}
