import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, IconButton, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useGoBack } from '../hooks/use-go-back';
import { useDocumentTitle } from '../hooks/use-document-title';
import { common } from '../i18n/common';

export interface PageProps {
  title: string;
  /** Chips beside the title. */
  badges?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** Adds a back arrow, which leads here when the page was opened directly. */
  backTo?: string;
  maxWidth?: number;
  children: ReactNode;
}

const ROW = { display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 1 } as const;

/** On a phone the main button takes what is left of its line, so that it is never a stray one below the rest. */
const ACTIONS = {
  ...ROW,
  '&:has(> :nth-child(4))': { flexGrow: { xs: 1, sm: 0 }, '& > .MuiButton-contained': { flexGrow: 1 } },
} as const;

/** The heading of every screen, over its sections. */
export function Page({
  title,
  badges,
  subtitle,
  actions,
  backTo,
  maxWidth,
  children,
}: PageProps): ReactElement {
  const goBack = useGoBack(backTo ?? '/');
  useDocumentTitle(title);

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, maxWidth }}>
      <Box sx={{ ...ROW, justifyContent: 'space-between', minHeight: 34 }}>
        <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5, flex: '1 1 180px', minWidth: 0 }}>
          {backTo && (
            <IconButton aria-label={common.back} size="small" onClick={goBack} sx={{ ml: -0.5 }}>
              <ArrowBack fontSize="small" />
            </IconButton>
          )}
          <div>
            <Box sx={ROW}>
              <Typography variant="h1" sx={{ overflowWrap: 'anywhere' }}>
                {title}
              </Typography>
              {badges}
            </Box>
            {subtitle && (
              <Typography component="div" variant="body2" color="textSecondary">
                {subtitle}
              </Typography>
            )}
          </div>
        </Box>
        {actions && <Box sx={ACTIONS}>{actions}</Box>}
      </Box>
      {children}
    </Box>
  );
}
