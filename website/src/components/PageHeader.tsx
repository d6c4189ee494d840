import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
}

export function PageHeader({ title, lead, children }: Props): ReactElement {
  return (
    <header className="border-b border-line bg-surface">
      <div className="wrap py-10 md:py-16">
        <div className="mb-5 h-1 w-10 bg-accent" />
        <h1 className="text-3xl md:text-5xl">{title}</h1>
        {lead && <p className="mt-4 max-w-3xl text-muted md:text-lg/[inherit]">{lead}</p>}
        {children}
      </div>
    </header>
  );
}
