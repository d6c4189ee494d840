import { Box, Typography } from '@mui/material';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { InactiveChip } from '../../../components/InactiveChip';
import { OrderStatusChip } from '../../../references/OrderStatusChip';
import type { Choice } from './use-search';

/** Marks what was typed, where it occurs as it was typed. */
function marked(shown: string, typed: string): ReactNode {
  const words = typed.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return shown
    .split(new RegExp(`(${words.join('|')})`, 'i'))
    .map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

interface SearchOptionProps {
  id: string;
  choice: Choice;
  typed: string;
  isActive: boolean;
  onPoint: () => void;
  onOpen: () => void;
}

export function SearchOption({
  id,
  choice: { to, title, hit },
  typed,
  isActive,
  onPoint,
  onOpen,
}: SearchOptionProps): ReactElement {
  const element = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isActive) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  return (
    <Box
      ref={element}
      component={Link}
      to={to}
      id={id}
      role="option"
      aria-selected={isActive}
      tabIndex={-1}
      onMouseMove={onPoint}
      onClick={onOpen}
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        px: 1.25,
        py: { xs: 1, sm: 0.625 },
        scrollMarginBlock: '36px 8px',
        borderRadius: 1,
        color: 'inherit',
        textDecoration: 'none',
        '&[aria-selected=true]': { bgcolor: '#eceef0' },
        '& mark': { color: '#ad2a14', bgcolor: 'transparent', fontWeight: 600 },
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography noWrap variant={hit ? 'body1' : 'body2'} sx={{ fontWeight: hit && 500 }}>
          {hit ? marked(title, typed) : `${title} →`}
        </Typography>
        {hit && (
          <Typography noWrap variant="body2" color="textSecondary">
            {marked(hit.facts.join(' · '), typed)}
          </Typography>
        )}
      </Box>
      {hit?.status && <OrderStatusChip status={hit.status} />}
      {hit && <InactiveChip of={hit} />}
    </Box>
  );
}
