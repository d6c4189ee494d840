import { formatBytes, SHEET_LIMITS } from '@app/contract';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ImportTarget } from './sheets';
import { text } from './text';
import { useDownload } from './use-download';

export function ImportStart({ target, onPick }: { target: ImportTarget; onPick: () => void }): ReactElement {
  const { download, pending } = useDownload();
  return (
    <>
      <Box
        sx={{
          textAlign: 'center',
          px: 2,
          py: 4,
          border: '1px dashed',
          borderColor: 'text.disabled',
          borderRadius: 1.5,
          bgcolor: 'background.default',
        }}
      >
        <UploadFileOutlined color="action" sx={{ fontSize: 36 }} />
        <Typography sx={{ fontWeight: 500 }}>{text.drop}</Typography>
        <Typography variant="body2" color="textSecondary">
          {text.limits({ rows: SHEET_LIMITS.rows.toLocaleString(), size: formatBytes(SHEET_LIMITS.bytes) })}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1, mt: 2 }}>
          <Button variant="contained" onClick={onPick}>
            {text.choose}
          </Button>
          <Button
            variant="outlined"
            startIcon={<FileDownloadOutlined />}
            loading={pending}
            loadingPosition="start"
            onClick={() => download(target.templateUrl())}
          >
            {text.template}
          </Button>
        </Box>
      </Box>
      <Typography
        component="ul"
        variant="body2"
        color="textSecondary"
        sx={{ pl: 2.5, '& li + li': { mt: 0.5 } }}
      >
        <li>{text.ownFile}</li>
        <li>{target.rule}</li>
        <li>{text.allOrNothing}</li>
      </Typography>
    </>
  );
}
