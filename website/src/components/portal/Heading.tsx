import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { PageMeta } from '../PageMeta';

interface Props {
  title: string;
  isPrivate?: boolean;
  back?: { to: string; label: string };
  /** Shown beside the title. */
  children?: ReactNode;
}

/** Titles a page, on it and in the browser's tab. */
export function Heading({ title, isPrivate = true, back, children }: Props): ReactElement {
  return (
    <div className="mb-5 md:mb-7">
      <PageMeta title={title} isPrivate={isPrivate} />
      {back && (
        <Link
          to={back.to}
          className="-ms-1 -mt-2 inline-flex min-h-10 items-center text-sm text-muted hover:text-ink"
        >
          <ChevronLeft size={18} />
          {back.label}
        </Link>
      )}
      <div className="flex min-h-10 flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h1 className="text-2xl md:text-3xl">{title}</h1>
        {children}
      </div>
    </div>
  );
}
