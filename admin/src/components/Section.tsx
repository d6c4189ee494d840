import { Box, Card, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  hint?: string;
  actions?: ReactNode;
  /** No padding, for a table or rows that reach the edges. */
  flush?: boolean;
  children: ReactNode;
}

/** A titled card: the building block of record pages, forms, panels and the dashboard. */
export function Section({ title, hint, actions, flush, children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <Card component="section" aria-labelledby={id}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          flexWrap: 'wrap',
          gap: 1,
          px: 2,
          py: hint ? 1.5 : 1,
          minHeight: 46,
        }}
      >
        <Box sx={{ flex: '1 1 120px' }}>
          <Typography id={id} variant="h2">
            {title}
          </Typography>
          {hint && (
            <Typography variant="body2" color="textSecondary">
              {hint}
            </Typography>
          )}
        </Box>
        {actions && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minWidth: 0 }}>
            {actions}
          </Box>
        )}
      </Box>
      <Box sx={flush ? { overflowX: 'auto', borderTop: 1, borderColor: 'divider' } : { p: 2, pt: 0.5 }}>
        {children}
      </Box>
    </Card>
  );
}
