import { Box } from '@mui/material';
import type { ReactElement } from 'react';

export function Brand(): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, fontSize: 17, fontWeight: 600 }}>
      <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={26} height={26} />
      Beamdesk
    </Box>
  );
}
