import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button, GlobalStyles } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useDocumentTitle } from '../hooks/use-document-title';
import { useGoBack } from '../hooks/use-go-back';
import { common } from '../i18n/common';

interface PrintPageProps {
  /** Browsers offer it as the PDF's file name. */
  title: string;
  backTo: string;
  /** CSS `@page` values. */
  size?: string;
  margin?: string;
  /** Options beside the print button, which are not printed. */
  controls?: ReactNode;
  children: ReactNode;
}

/** A sheet of paper on the screen, and nothing but its content in print. */
export function PrintPage({
  title,
  backTo,
  size = 'A4',
  margin = '16mm',
  controls,
  children,
}: PrintPageProps): ReactElement {
  const goBack = useGoBack(backTo);
  useDocumentTitle(title);

  return (
    <Box
      component="main"
      sx={{ '@media screen': { maxWidth: '210mm', mx: 'auto', p: { xs: 1.5, md: 0 }, mb: 4 } }}
    >
      <GlobalStyles styles={{ '@page': { size, margin } }} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          py: 2,
          '@media print': { display: 'none' },
        }}
      >
        <Button variant="outlined" onClick={goBack} sx={{ mr: 'auto' }}>
          {common.back}
        </Button>
        {controls}
        <Button variant="contained" startIcon={<PrintOutlined />} onClick={() => print()}>
          {common.print}
        </Button>
      </Box>
      <Box
        sx={{
          '@media screen': { bgcolor: '#fff', boxShadow: 1, p: { xs: 2, md: margin }, overflowX: 'auto' },
        }}
      >
        {children}
      </Box>
    </Box>
  );
}
