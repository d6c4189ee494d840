import MenuIcon from '@mui/icons-material/Menu';
import { Alert, Box, CssBaseline, Drawer, IconButton, Link } from '@mui/material';
import { focusManager } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useIsOffline } from 'react-admin';
import { Slot } from '../components/Slot';
import { loadSession, useSession } from '../providers/session';
import { AccountMenu } from './AccountMenu';
import { ExpiredLoginDialog } from './ExpiredLoginDialog';
import { LanguageButton } from './LanguageButton';
import { Menu } from './Menu';
import { text } from './text';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const [menuOpen, setMenuOpen] = useState(false);
  const offline = useIsOffline();
  // The menu and the name follow a change of profile or role.
  useSession();
  useEffect(
    () =>
      focusManager.subscribe((focused) => {
        if (focused) loadSession().catch(() => undefined);
      }),
    [],
  );

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <CssBaseline />
      <Link
        href="#main"
        sx={{
          position: 'fixed',
          top: -100,
          zIndex: 'tooltip',
          p: 1.5,
          bgcolor: 'background.paper',
          '&:focus': { top: 0 },
        }}
      >
        {text.skip}
      </Link>
      <Box sx={{ display: { xs: 'none', md: 'block' }, position: 'sticky', top: 0, height: '100dvh' }}>
        <Menu />
      </Box>
      <Drawer
        open={menuOpen}
        onClose={() => setMenuOpen(false)}
        slotProps={{ paper: { 'aria-label': text.menu } }}
      >
        <Menu onNavigate={() => setMenuOpen(false)} />
      </Drawer>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box
          component="header"
          sx={{
            position: 'sticky',
            top: 0,
            zIndex: 'appBar',
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'flex-end',
            gap: 0.5,
            height: 50,
            px: { xs: 1, md: 3 },
            bgcolor: 'background.paper',
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <IconButton
            aria-label={text.menu}
            onClick={() => setMenuOpen(true)}
            sx={{ display: { md: 'none' }, mr: 'auto' }}
          >
            <MenuIcon />
          </IconButton>
          <Slot name="appBar" />
          <LanguageButton />
          <AccountMenu />
        </Box>
        <Box component="main" id="main" sx={{ p: { xs: 1.5, md: 3 }, pt: { md: 2.5 } }}>
          {offline && (
            <Alert severity="warning" sx={{ mb: 2 }}>
              {text.offline}
            </Alert>
          )}
          {children}
        </Box>
      </Box>
      <ExpiredLoginDialog />
    </Box>
  );
}
