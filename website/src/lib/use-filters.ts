import { clip, LIST_LIMITS } from '@app/contract';
import { useSearchParams } from 'react-router';

export interface Filters {
  q: string;
  tag: string;
}

/** A list's search and tag, which live in the address. */
export function useFilters(): Filters {
  const [params] = useSearchParams();
  const read = (name: keyof Filters): string =>
    clip(params.get(name) ?? '', LIST_LIMITS.query)
      .replace(/\p{Cc}/gu, ' ')
      .trim();
  return { q: read('q'), tag: read('tag') };
}

/** A link's target for these values, without the empty ones. */
export function withQuery(values: Record<string, string>): { search: string } {
  return { search: new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString() };
}
