import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, look: 'border-info/30 bg-info/8 [&>svg]:text-info' },
  good: { Icon: CircleCheck, look: 'border-good/30 bg-good/8 [&>svg]:text-good' },
  warn: { Icon: TriangleAlert, look: 'border-warn/30 bg-warn/8 [&>svg]:text-warn' },
  bad: { Icon: CircleAlert, look: 'border-bad/30 bg-bad/8 [&>svg]:text-bad' },
};

interface Props {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: Props): ReactElement {
  const { Icon, look } = TONES[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx('flex gap-3 rounded-lg border p-4', look, className)}
    >
      <Icon className="h-lh w-5 shrink-0" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
