import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useGetResourceLabel } from 'react-admin';
import { useSearchEverything, type SearchHitDto } from '../../../api/generated';
import { useMenuEntries } from '../../../components/Slot';
import { listPath, showPath } from '../../../lib/paths';
import { text } from './text';

/** In milliseconds. Short, since the server answers within a few. */
const PAUSE = 80;

export interface Choice {
  to: string;
  title: string;
  hit?: SearchHitDto;
}

export interface Group {
  label: string;
  choices: Choice[];
}

/** The last answer stays in view until the next one comes. `isCurrent` says whether it is for what is typed. */
export function useSearch(typed: string): { groups: Group[]; isCurrent: boolean; error: Error | null } {
  const [q, setQ] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  const {
    data = [],
    error,
    isFetching,
  } = useSearchEverything(
    { q },
    { query: { enabled: q !== '', placeholderData: keepPreviousData, gcTime: 0, retry: false } },
  );
  const labelOf = useGetResourceLabel();
  const pages = useMenuEntries().filter(({ label }) => label.toLowerCase().includes(typed.toLowerCase()));
  if (typed === '') return { groups: [], isCurrent: true, error: null };

  const groups = (q === '' ? [] : data).map(({ resource, has_more, hits }): Group => {
    const choices = hits.map((hit) => ({ to: showPath(resource, hit.id), title: hit.title, hit }));
    const all = { to: listPath(resource, { q }), title: text.all };
    return { label: labelOf(resource), choices: has_more ? [...choices, all] : choices };
  });
  if (pages.length > 0)
    groups.push({ label: text.pages, choices: pages.map(({ to, label }) => ({ to, title: label })) });
  return { groups, isCurrent: q === typed && !isFetching, error };
}
