import { LIST_LIMITS } from '@app/contract';
import { Search } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { useMessages } from '../i18n/use-messages';
import { useFilters, withQuery } from '../lib/use-filters';

const TYPING_PAUSE_MS = 200;

/** Searches while the visitor types. With scripts off it is an ordinary form. */
function SearchBox({ hint }: { hint: string }): ReactElement {
  const { q, tag } = useFilters();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);

  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);
  useEffect(() => () => clearTimeout(timer.current), [tag]);

  const searchAfter = (delay: number): void => {
    clearTimeout(timer.current);
    const search = (): void =>
      void navigate(withQuery({ q: input.current?.value.trim() ?? '', tag }), { replace: true });
    timer.current = window.setTimeout(search, delay);
  };

  return (
    <form
      role="search"
      className="relative w-full shrink-0 md:w-72"
      onSubmit={(event) => {
        event.preventDefault();
        searchAfter(0);
      }}
    >
      <Search size={18} className="pointer-events-none absolute start-3.5 top-0 h-full text-muted" />
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={q}
        maxLength={LIST_LIMITS.query}
        aria-label={hint}
        placeholder={hint}
        className="control ps-10"
        // Pinyin that is still being composed is not yet what the visitor means.
        onInput={({ nativeEvent }) => nativeEvent.isComposing || searchAfter(TYPING_PAUSE_MS)}
        onCompositionEnd={() => searchAfter(TYPING_PAUSE_MS)}
      />
      {tag && <input type="hidden" name="tag" value={tag} />}
    </form>
  );
}

export function FilterBar({ tags, searchHint }: { tags: string[]; searchHint: string }): ReactElement {
  const t = useMessages();
  const { q, tag } = useFilters();
  return (
    <div className="mb-8 flex flex-col-reverse gap-x-10 gap-y-4 md:flex-row md:items-start md:justify-between">
      <nav
        aria-label={t.common.tags}
        className="-mx-5 flex gap-2 overflow-x-auto px-5 py-1 md:mx-0 md:flex-wrap md:overflow-visible md:px-0"
      >
        {['', ...tags].map((each) => (
          <Link
            key={each}
            to={withQuery({ q, tag: each })}
            aria-current={each === tag || undefined}
            className="chip"
          >
            {each || t.common.all}
          </Link>
        ))}
      </nav>
      <SearchBox hint={searchHint} />
    </div>
  );
}
