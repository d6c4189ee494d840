import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const TONES = {
  plain: 'bg-surface text-muted',
  info: 'bg-info/10 text-info',
  good: 'bg-good/10 text-good',
  warn: 'bg-warn/10 text-warn',
  bad: 'bg-bad/10 text-bad',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className={clsx('rounded-full px-2.5 text-xs/6 font-semibold whitespace-nowrap', TONES[tone])}>
      {children}
    </span>
  );
}
