import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSite } from '../../api/use-site';
import { formatTime } from '../../lib/format';

export function Time({ at, className }: { at: string; className?: string }): ReactElement {
  return (
    <time dateTime={at} className={clsx('whitespace-nowrap', className)}>
      {formatTime(at, useSite().timeZone)}
    </time>
  );
}
