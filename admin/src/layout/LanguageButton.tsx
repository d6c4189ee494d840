import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { locale, switchLocale } from '../i18n/locale';

export function LanguageButton(): ReactElement {
  const other = locale === 'en' ? 'zh-hans' : 'en';
  return (
    <Button lang={other} onClick={() => switchLocale(other)} sx={{ color: 'text.secondary' }}>
      {other === 'en' ? 'English' : '中文'}
    </Button>
  );
}
