import type { ReactNode } from 'react';
import { formatDate, formatDateTime, formatRelative } from '../lib/time';

const FORMATS = { date: formatDate, full: formatDateTime, relative: formatRelative };

interface TimeProps {
  value: string | null | undefined;
  as?: keyof typeof FORMATS;
}

/** A date or an instant, in the business's zone. */
export function Time({ value, as = 'full' }: TimeProps): ReactNode {
  if (!value) return null;
  return (
    <time
      dateTime={value}
      title={as === 'relative' ? formatDateTime(value) : undefined}
      style={{ whiteSpace: 'nowrap' }}
    >
      {FORMATS[as](value)}
    </time>
  );
}
