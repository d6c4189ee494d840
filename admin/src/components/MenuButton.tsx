import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, Menu, MenuItem, type ButtonProps } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';

interface MenuButtonProps extends ButtonProps {
  label: string;
  items: { key: string | number; label: ReactNode; onPick: () => void }[];
}

export function MenuButton({ label, items, ...button }: MenuButtonProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const pick = (onPick: () => void): void => {
    setAnchor(undefined);
    onPick();
  };
  return (
    <>
      <Button
        variant="outlined"
        endIcon={<ExpandMore />}
        aria-haspopup="menu"
        {...button}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {label}
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {items.map((item) => (
          <MenuItem key={item.key} onClick={() => pick(item.onPick)}>
            {item.label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
