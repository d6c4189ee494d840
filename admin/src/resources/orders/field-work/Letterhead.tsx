import { sizedUrl } from '@app/contract';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { PublicSiteDto } from '../../../api/generated';
import { dotted } from '../../../lib/names';

export function Letterhead({
  site: { logo, fullName, address, phone, email },
}: {
  site: PublicSiteDto;
}): ReactElement {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 2,
        pb: 1.5,
        borderBottom: 2,
        borderColor: 'primary.main',
      }}
    >
      {logo && <img src={sizedUrl(logo.url, 480)} alt="" style={{ maxHeight: 46, maxWidth: '30%' }} />}
      <div>
        <Typography sx={{ fontSize: 18, fontWeight: 600 }}>{fullName}</Typography>
        <Typography variant="caption" color="textSecondary">
          {dotted(address, phone, email)}
        </Typography>
      </div>
    </Box>
  );
}
