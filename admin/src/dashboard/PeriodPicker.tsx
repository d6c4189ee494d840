import { Box, TextField, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { DateTime } from 'luxon';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { businessTime } from '../lib/time';
import { text } from './text';

type Period = Record<'from' | 'to', string>;

function between(from: DateTime, to: DateTime): Period {
  return { from: from.toFormat('yyyy-MM-dd'), to: to.toFormat('yyyy-MM-dd') };
}

function presets(): Record<'last30' | 'thisMonth' | 'lastMonth' | 'last365', Period> {
  const today = businessTime();
  const before = today.minus({ months: 1 });
  return {
    last30: between(today.minus({ days: 29 }), today),
    thisMonth: between(today.startOf('month'), today),
    lastMonth: between(before.startOf('month'), before.endOf('month')),
    last365: between(today.minus({ years: 1 }).plus({ days: 1 }), today),
  };
}

/** The period lives in the URL, so that it is still there on the way back from a list. */
export function usePeriod(): [Period, (period: Period) => void] {
  const [params, setParams] = useSearchParams();
  const { from, to } = presets().last30;
  return [
    { from: params.get('from') ?? from, to: params.get('to') ?? to },
    (period) => setParams(period, { replace: true }),
  ];
}

export function PeriodPicker(): ReactElement {
  const [period, setPeriod] = usePeriod();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5 }}>
      <ToggleButtonGroup size="small" aria-label={text.period}>
        {Object.entries(presets()).map(([name, preset]) => (
          <ToggleButton
            key={name}
            value={name}
            selected={preset.from === period.from && preset.to === period.to}
            onClick={() => setPeriod(preset)}
            sx={{ px: 1.25, py: 0.625, color: 'text.secondary' }}
          >
            {text[name as keyof ReturnType<typeof presets>]}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <Box sx={{ display: 'flex', gap: 1, maxWidth: 320 }}>
        {(['from', 'to'] as const).map((end) => (
          <DayField
            key={end}
            label={text[end]}
            day={period[end]}
            onChange={(day) => setPeriod({ ...period, [end]: day })}
          />
        ))}
      </Box>
    </Box>
  );
}

/** Keeps a half-typed date to itself. */
function DayField({
  label,
  day,
  onChange,
}: {
  label: string;
  day: string;
  onChange: (day: string) => void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      value={typed ?? day}
      required
      onChange={({ target }) => {
        setTyped(target.value);
        if ((target as HTMLInputElement).validity.valid) onChange(target.value);
      }}
      onBlur={() => setTyped(undefined)}
      slotProps={{
        inputLabel: { shrink: true, required: false },
        htmlInput: { min: '1970-01-01', max: '2199-12-31' },
      }}
    />
  );
}
