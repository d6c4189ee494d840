import { LANGUAGE_TAGS } from '@app/contract';
import { Menu, UserRound, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { ButtonLink } from '../components/Button';
import { Tooltip } from '../components/Tooltip';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';
import { Brand } from './Brand';
import { ThemeSwitch } from './ThemeSwitch';

const SECTIONS = ['products', 'solutions', 'downloads', 'support', 'about'] as const;

/** A plain link: the other language's page brings its own messages and content. */
function LanguageSwitch(): ReactElement {
  const other = useLocale() === 'en' ? 'zh-hans' : 'en';
  const { pathname, search } = useLocation();
  const tag = LANGUAGE_TAGS[other];
  const query = new URLSearchParams(search);
  // A list's tag is a word of this language, which the other's page does not offer.
  query.delete('tag');
  return (
    <a
      href={`/${other}${pathname === '/' ? '' : pathname}${String(query) ? `?${query}` : ''}`}
      lang={tag}
      hrefLang={tag}
      className="icon-button text-sm font-semibold"
    >
      {other === 'en' ? 'EN' : '中文'}
    </a>
  );
}

/** A native disclosure, which also opens with scripts off. A new key closes it after each navigation. */
function PhoneMenu(): ReactElement {
  const t = useMessages();
  return (
    <details key={useLocation().key} className="group -me-2.5 lg:hidden">
      <summary
        className="icon-button grid list-none text-ink [&::-webkit-details-marker]:hidden"
        aria-label={t.nav.menu}
      >
        <Menu className="group-open:hidden" />
        <X className="hidden group-open:block" />
      </summary>
      <nav
        aria-label={t.nav.menu}
        className="absolute inset-x-0 top-full max-h-[calc(100svh-4rem)] animate-rise overflow-y-auto border-y border-line bg-page px-5 pb-6 shadow-xl"
      >
        {([...SECTIONS, 'report', 'portal'] as const).map((name) => (
          <NavLink
            key={name}
            to={paths[name]}
            className="block border-b border-line py-3.5 text-lg font-medium aria-[current]:text-accent-ink"
          >
            {t.nav[name]}
          </NavLink>
        ))}
        <ButtonLink to={paths.contact} className="mt-6 w-full">
          {t.nav.contact}
        </ButtonLink>
      </nav>
    </details>
  );
}

export function Header(): ReactElement {
  const t = useMessages();
  return (
    <header className="sticky top-0 z-30 border-b border-line bg-page print:hidden">
      <div className="wrap flex h-16 items-center gap-2 lg:h-18 lg:gap-6 xl:gap-10">
        <Brand />
        <nav aria-label={t.nav.main} className="hidden h-full gap-5 lg:flex xl:gap-8">
          {SECTIONS.map((name) => (
            <NavLink
              key={name}
              to={paths[name]}
              className="flex items-center border-y-2 border-transparent text-[0.9375rem] font-medium whitespace-nowrap hover:text-accent-ink aria-[current]:border-b-accent"
            >
              {t.nav[name]}
            </NavLink>
          ))}
        </nav>
        <div className="ms-auto flex shrink-0 items-center">
          <LanguageSwitch />
          <ThemeSwitch />
          <div className="hidden items-center gap-3 lg:flex">
            <Tooltip text={t.nav.portal}>
              <Link to={paths.portal} className="icon-button" aria-label={t.nav.portal}>
                <UserRound size={20} />
              </Link>
            </Tooltip>
            <ButtonLink to={paths.contact} size="small">
              {t.nav.contact}
            </ButtonLink>
          </div>
          <PhoneMenu />
        </div>
      </div>
    </header>
  );
}
