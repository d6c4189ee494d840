import { pagePath } from '@app/contract';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { locale } from '../../i18n/locale';

export function ViewButton({ path, label }: { path: string; label: string }): ReactElement {
  return (
    <Button variant="outlined" href={pagePath(locale, path, false)} target="_blank" startIcon={<OpenInNew />}>
      {label}
    </Button>
  );
}
