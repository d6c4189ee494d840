import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  text: string;
  /** The way onward. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, text, children }: Props): ReactElement {
  return (
    <div className="grid justify-items-center gap-5 rounded-xl bg-surface px-6 py-16 text-center">
      <Icon size={40} strokeWidth={1.25} className="text-muted" />
      <p className="max-w-md text-muted">{text}</p>
      {children}
    </div>
  );
}
