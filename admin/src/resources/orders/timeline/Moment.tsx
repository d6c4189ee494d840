import type { SvgIconComponent } from '@mui/icons-material';
import { Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Time } from '../../../components/Time';

interface MomentProps {
  icon: SvgIconComponent;
  who?: string;
  what: ReactNode;
  at: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One item on the timeline's rail. */
export function Moment({ icon: Icon, who, what, at, actions, children }: MomentProps): ReactElement {
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        pl: 4.5,
        pb: 2,
        '&:not(:last-of-type)::before': {
          content: '""',
          position: 'absolute',
          left: 12,
          top: 24,
          bottom: 0,
          borderLeft: 1,
          borderColor: 'divider',
        },
      }}
    >
      <Icon
        sx={{
          position: 'absolute',
          left: 0,
          top: -1,
          boxSizing: 'content-box',
          p: '5px',
          fontSize: 15,
          borderRadius: '50%',
          bgcolor: '#eff0f2',
          color: 'text.secondary',
        }}
      />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'baseline',
          columnGap: 1,
          fontSize: 13,
          lineHeight: '23px',
        }}
      >
        {who && (
          <Box component="span" sx={{ fontWeight: 600 }}>
            {who}
          </Box>
        )}
        <span>{what}</span>
        <Box component="span" sx={{ color: 'text.secondary', fontSize: 12 }}>
          <Time value={at} />
        </Box>
        {actions && <Box sx={{ display: 'flex', columnGap: 1, ml: 'auto' }}>{actions}</Box>}
      </Box>
      <Stack spacing={0.75} sx={{ '&:not(:empty)': { mt: 0.5 } }}>
        {children}
      </Stack>
    </Box>
  );
}
