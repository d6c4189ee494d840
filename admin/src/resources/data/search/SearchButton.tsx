import Search from '@mui/icons-material/Search';
import { Box, ButtonBase, Dialog, IconButton } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { SearchPanel } from './SearchPanel';
import { text } from './text';

const SHORTCUT = /Mac|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

export default function SearchButton(): ReactElement {
  const [open, setOpen] = useState(false);
  const phone = useIsPhone();

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // Autofill sends key events that have no key.
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || !/^k$/i.test(event.key))
        return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      {phone ? (
        <IconButton aria-label={text.everything} onClick={() => setOpen(true)}>
          <Search />
        </IconButton>
      ) : (
        <ButtonBase
          aria-haspopup="dialog"
          aria-keyshortcuts="Control+K Meta+K"
          onClick={() => setOpen(true)}
          sx={{
            width: 360,
            height: 34,
            mr: 'auto',
            px: 1.25,
            gap: 1,
            font: 'inherit',
            fontSize: 13,
            color: 'text.secondary',
            bgcolor: 'background.default',
            border: 1,
            borderColor: 'divider',
            borderRadius: 1,
            '&:hover': { borderColor: 'text.disabled' },
          }}
        >
          <Search fontSize="small" />
          {text.placeholder}
          <Box component="kbd" sx={{ ml: 'auto', font: 'inherit', fontSize: 12, whiteSpace: 'nowrap' }}>
            {SHORTCUT}
          </Box>
        </ButtonBase>
      )}
      {open && (
        <Dialog
          open
          fullWidth
          fullScreen={phone}
          transitionDuration={0}
          onClose={() => setOpen(false)}
          slotProps={{
            paper: {
              'aria-label': text.everything,
              sx: phone ? {} : { alignSelf: 'flex-start', mt: '8vh', maxWidth: 660, maxHeight: '84vh' },
            },
          }}
        >
          <SearchPanel onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
