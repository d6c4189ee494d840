import { Link } from '@mui/material';
import type { ReactNode } from 'react';

export function EmailLink({ address }: { address: string }): ReactNode {
  // An address may hold `?` and `&`, which would otherwise add recipients or a body.
  const href = `mailto:${address.split('@').map(encodeURIComponent).join('@')}`;
  return (
    address && (
      <Link href={href} onClick={(event) => event.stopPropagation()}>
        {address}
      </Link>
    )
  );
}
