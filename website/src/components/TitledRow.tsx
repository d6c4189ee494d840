import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  id?: string;
  children: ReactNode;
}

/** A part of a long page: its title on the left, its content on the right. */
export function TitledRow({ title, id, children }: Props): ReactElement {
  return (
    <section
      id={id}
      className="grid grid-cols-1 gap-x-12 gap-y-5 border-t border-line py-9 first:border-0 md:grid-cols-3 md:py-12"
    >
      {title && <h2 className="text-xl md:text-2xl">{title}</h2>}
      <div className="md:col-span-2 md:col-start-2">{children}</div>
    </section>
  );
}
