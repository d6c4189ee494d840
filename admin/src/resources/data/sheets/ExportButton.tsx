import { SHEET_FORMAT, SHEET_LIMITS, type SheetFormat } from '@app/contract';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Button, ListSubheader, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { locale } from '../../../i18n/locale';
import { text } from './text';
import { useDownload } from './use-download';

export function ExportButton({ urlFor }: { urlFor: (format: SheetFormat) => string }): ReactElement {
  const { total = 0 } = useListContext();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const { download, pending } = useDownload();
  const phone = useIsPhone();
  const choose = (format: SheetFormat): void => {
    setAnchor(undefined);
    download(urlFor(format));
  };

  return (
    <>
      <Button
        variant="outlined"
        startIcon={!phone && <FileDownloadOutlined />}
        loading={pending}
        loadingPosition={phone ? 'center' : 'start'}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {text.export}
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        <ListSubheader role="presentation" sx={{ lineHeight: '28px', fontSize: 12, fontWeight: 400 }}>
          {text.exportHint({ n: total.toLocaleString() })}
        </ListSubheader>
        {SHEET_FORMAT.choices(locale).map(({ id, name }) => (
          <MenuItem key={id} disabled={id === 'xlsx' && total > SHEET_LIMITS.rows} onClick={() => choose(id)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
