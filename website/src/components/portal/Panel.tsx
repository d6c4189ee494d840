import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, className, children }: Props): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx('card min-w-0 p-5 md:p-6', className)}>
      <h2 id={id} className="mb-4 text-lg">
        {title}
      </h2>
      {children}
    </section>
  );
}
