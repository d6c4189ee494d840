import LockOutlined from '@mui/icons-material/LockOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { text } from './text';

/** Amber and dashed is ours alone; blue and solid goes to the customer. Shape and words differ, not just colour. */
export const AUDIENCES = {
  internal: {
    label: text.internal,
    Icon: LockOutlined,
    ink: '#7d4900',
    frame: { bgcolor: '#fffaeb', border: '1px dashed #dcb457' },
  },
  customer: {
    label: text.seenByCustomer,
    Icon: VisibilityOutlined,
    ink: '#17509e',
    frame: { bgcolor: '#f0f6ff', border: '1px solid #a9c6f0' },
  },
};

export type Audience = keyof typeof AUDIENCES;

export function audienceOf(entry: { is_public?: boolean }): Audience {
  return entry.is_public ? 'customer' : 'internal';
}

export function AudienceBox({
  audience,
  label,
  children,
}: {
  audience: Audience;
  label?: string;
  children: ReactNode;
}): ReactElement {
  const { Icon, ink, frame } = AUDIENCES[audience];
  return (
    <Box sx={{ ...frame, borderRadius: 1, px: 1.5, py: 1 }}>
      <Box
        sx={{
          float: { sm: 'right' },
          ml: { sm: 2 },
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          color: ink,
          fontSize: 12,
          fontWeight: 500,
          lineHeight: '22px',
        }}
      >
        <Icon sx={{ fontSize: 14 }} />
        {label ?? AUDIENCES[audience].label}
      </Box>
      {children}
    </Box>
  );
}
