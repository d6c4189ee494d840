import SpaceDashboardOutlined from '@mui/icons-material/SpaceDashboardOutlined';
import { Box, styled } from '@mui/material';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { useMenuEntries } from '../components/Slot';
import { common } from '../i18n/common';
import type { MenuEntry } from '../lib/area';
import { Brand } from './Brand';
import { text } from './text';

const GROUPS: MenuEntry['group'][] = ['service', 'customers', 'website', 'system'];

const MenuLink = styled(NavLink)(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  padding: '5px 10px',
  borderRadius: 6,
  color: '#c4c8cf',
  fontSize: 13.5,
  textDecoration: 'none',
  [theme.breakpoints.down('md')]: { paddingBlock: 9 },
  '& svg': { fontSize: 18, color: '#8b919b' },
  '&:hover': { background: '#26292f', color: '#fff' },
  '&.active': { background: '#30343b', color: '#fff', fontWeight: 500, '& svg': { color: '#ff7a61' } },
}));

export function Menu({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const entries = useMenuEntries();

  return (
    <Box
      component="nav"
      aria-label={text.menu}
      sx={{
        width: 212,
        height: '100%',
        overflowY: 'auto',
        scrollbarWidth: 'thin',
        colorScheme: 'dark',
        bgcolor: '#1a1c20',
        color: '#fff',
        px: 1.25,
        pb: 2,
      }}
    >
      <Box sx={{ px: 0.75, py: 1.75 }}>
        <Brand />
      </Box>
      <MenuLink to="/" end onClick={onNavigate}>
        <SpaceDashboardOutlined />
        {common.dashboard}
      </MenuLink>
      {GROUPS.filter((group) => entries.some((entry) => entry.group === group)).map((group) => (
        <div key={group} role="group" aria-label={text[group]}>
          <Box sx={{ px: 1.25, pt: 1.5, pb: 0.25, fontSize: 11.5, color: '#969ca6' }}>{text[group]}</Box>
          {entries
            .filter((entry) => entry.group === group)
            .map(({ to, label, icon: Icon }) => (
              <MenuLink key={to} to={to} onClick={onNavigate}>
                <Icon />
                {label}
              </MenuLink>
            ))}
        </div>
      ))}
    </Box>
  );
}
