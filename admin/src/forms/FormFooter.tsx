import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { FormProblem, SubmitButton } from './ApiForm';

/** A page form's save button, which stays in view with the reason for a refusal. */
export function FormFooter({ label, children }: { label?: string; children?: ReactNode }): ReactElement {
  return (
    <Box sx={{ position: 'sticky', bottom: 0, zIndex: 2, py: 1.5, mt: -1.5, bgcolor: 'background.default' }}>
      <FormProblem />
      <Box sx={{ display: 'flex', gap: 1 }}>
        <SubmitButton sx={{ minWidth: 88 }}>{label}</SubmitButton>
        {children}
      </Box>
    </Box>
  );
}

export const PAGE_FORM = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 };
