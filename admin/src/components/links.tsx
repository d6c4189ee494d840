import { Link } from '@mui/material';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

// Inside a table row, the row's own click would lead elsewhere.
const keepFromRow = (event: MouseEvent): void => event.stopPropagation();

/** Every table has one in its first column, which is how a keyboard opens the row. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link component={RouterLink} to={to} onClick={keepFromRow} sx={{ fontWeight: 500 }}>
      {children}
    </Link>
  );
}

/** What follows 转 or "ext." is an extension, which must not be dialled as part of the number. */
export function telUrl(number: string): string {
  const parts = number.normalize('NFKC').split(/[\p{L}#/]/u);
  return `tel:${parts.map((part) => part.replace(/[^\d+]/g, '')).find(Boolean) ?? ''}`;
}

export function PhoneLink({ number }: { number: string }): ReactElement {
  return (
    <Link href={telUrl(number)} onClick={keepFromRow} sx={{ whiteSpace: 'nowrap' }}>
      {number}
    </Link>
  );
}
