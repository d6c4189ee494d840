import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../components/EmptyState';
import { Section } from '../components/Section';
import { useMenuEntries } from '../components/Slot';
import { text } from './text';

/** The start page of those who do not work on orders. */
export function Shortcuts(): ReactElement {
  const entries = useMenuEntries();
  if (entries.length === 0) return <EmptyState title={text.noRole} hint={text.noRoleHint} />;
  return (
    <Section title={text.shortcuts}>
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))' }}>
        {entries.map(({ to, label, icon: Icon }) => (
          <Button
            key={to}
            component={Link}
            to={to}
            variant="outlined"
            size="large"
            sx={{ flexDirection: 'column', gap: 1, py: 2, fontSize: 14 }}
          >
            <Icon />
            {label}
          </Button>
        ))}
      </Box>
    </Section>
  );
}
