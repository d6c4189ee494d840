import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  hint?: string;
  /** The way forward, usually a button. */
  children?: ReactNode;
}

export function EmptyState({ title, hint, children }: EmptyStateProps): ReactElement {
  return (
    <Box sx={{ textAlign: 'center', px: 2, py: hint || children ? 6 : 3 }}>
      <Typography color={hint ? 'textPrimary' : 'textSecondary'} sx={{ fontWeight: hint ? 500 : 400 }}>
        {title}
      </Typography>
      {hint && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {hint}
        </Typography>
      )}
      {children && <Box sx={{ mt: 2 }}>{children}</Box>}
    </Box>
  );
}
