import { CALENDAR_LIMITS, TIME_OF_DAY_FORMAT } from '@app/contract';
import Add from '@mui/icons-material/Add';
import { Box, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Info } from 'luxon';
import type { ReactElement } from 'react';
import { useController, useFieldArray } from 'react-hook-form';
import type { CalendarDto } from '../../api/generated';
import { Section } from '../../components/Section';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { common } from '../../i18n/common';
import { languageTag } from '../../i18n/locale';
import { text } from './text';

// Plain text, because a time input cannot hold 24:00.
const TIME = { limit: { min: 5, max: 5 }, pattern: TIME_OF_DAY_FORMAT, placeholder: '09:00' };

export function HoursSection(): ReactElement {
  const { field: weekdays } = useController<CalendarDto, 'weekdays'>({ name: 'weekdays' });
  const { fields: periods, append, remove } = useFieldArray<CalendarDto, 'hours'>({ name: 'hours' });

  return (
    <Section title={text.hours} hint={text.hoursHint}>
      <ToggleButtonGroup
        fullWidth
        size="small"
        aria-label={text.weekdays}
        value={weekdays.value}
        onChange={(_, days: number[]) => weekdays.onChange(days.toSorted())}
        sx={{ mb: 3 }}
      >
        {Info.weekdays('short', { locale: languageTag }).map((name, index) => (
          <ToggleButton
            key={name}
            value={index + 1}
            sx={{ color: 'text.secondary', '&&.Mui-selected': { bgcolor: 'text.primary', color: '#fff' } }}
          >
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {periods.map(({ id }, index) => (
        <Box key={id} sx={{ display: 'flex', gap: 1.5 }}>
          <LimitedTextInput source={`hours.${index}.start`} label={text.from} {...TIME} />
          <LimitedTextInput source={`hours.${index}.end`} label={text.to} {...TIME} />
          <Button disabled={periods.length === 1} onClick={() => remove(index)}>
            {common.remove}
          </Button>
        </Box>
      ))}
      {periods.length < CALENDAR_LIMITS.periods && (
        <Button size="small" startIcon={<Add />} onClick={() => append({ start: '', end: '' })}>
          {text.addPeriod}
        </Button>
      )}
    </Section>
  );
}
