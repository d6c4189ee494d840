import { Box } from '@mui/material';
import type { ReactElement } from 'react';

const TONES = {
  neutral: { color: '#4a4f57', bgcolor: '#eceef0' },
  info: { color: '#17509e', bgcolor: '#e4eefc' },
  success: { color: '#176135', bgcolor: '#e0f3e6' },
  warning: { color: '#7d4900', bgcolor: '#fdf0d3' },
  danger: { color: '#a51f1b', bgcolor: '#fde6e3' },
};

export type Tone = keyof typeof TONES;

export function StatusChip({ label, tone = 'neutral' }: { label: string; tone?: Tone }): ReactElement {
  return (
    <Box
      component="span"
      sx={{
        ...TONES[tone],
        display: 'inline-block',
        px: 0.875,
        borderRadius: '4px',
        fontSize: 12,
        fontWeight: 500,
        lineHeight: '21px',
        whiteSpace: 'nowrap',
      }}
    >
      {label}
    </Box>
  );
}
