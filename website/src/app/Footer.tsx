import { sizedUrl } from '@app/contract';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSite } from '../api/use-site';
import { CompanyDetails } from '../features/content/CompanyDetails';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';
import { Brand } from './Brand';

const COLUMNS = [
  ['explore', ['products', 'solutions', 'downloads']],
  ['service', ['support', 'report', 'portal', 'registerDevice']],
  ['company', ['about', 'contact', 'privacy']],
] as const;

const OUTSIDE = {
  target: '_blank',
  rel: 'noreferrer',
  className: 'inline-flex items-center gap-1.5 py-1 hover:text-ink',
};

/** A site hosted in mainland China must show both records at the bottom centre, linked to their registers. */
function Records(): ReactElement {
  const t = useMessages();
  const { fullName, icp, police, policeCode, policeBadge } = useSite();
  return (
    <div className="wrap flex flex-wrap items-center justify-center gap-x-6 py-5 text-center text-sm text-muted">
      <span className="text-balance">{`© ${fullName} · ${t.footer.rights}`}</span>
      {icp && (
        <a href="https://beian.miit.gov.cn/" {...OUTSIDE}>
          {icp}
        </a>
      )}
      {police && (
        <a
          href={`https://beian.mps.gov.cn/#/query/webSearch?code=${encodeURIComponent(policeCode)}`}
          {...OUTSIDE}
        >
          {policeBadge && (
            <img
              src={sizedUrl(policeBadge.url, 160)}
              alt=""
              loading="lazy"
              className="size-4 object-contain"
            />
          )}
          {police}
        </a>
      )}
    </div>
  );
}

export function Footer(): ReactElement {
  const t = useMessages();
  const { description } = useSite();
  return (
    <footer className="night border-t border-line bg-page print:hidden">
      <div className="wrap grid grid-cols-[repeat(3,auto)] gap-x-4 gap-y-10 py-10 sm:gap-x-6 sm:py-14 lg:grid-cols-[2.4fr_1fr_1fr_1fr]">
        <div className="col-span-full max-w-sm min-w-0 space-y-5 text-sm lg:col-span-1">
          <Brand />
          <p className="text-muted">{description}</p>
          <CompanyDetails compact />
        </div>
        {COLUMNS.map(([title, links]) => (
          <nav
            key={title}
            aria-label={t.footer[title]}
            className="grid content-start justify-items-start text-sm"
          >
            <p className="mb-3 font-semibold">{t.footer[title]}</p>
            {links.map((name) => (
              <Link key={name} to={paths[name]} className="py-1.5 text-muted hover:text-ink">
                {t.nav[name]}
              </Link>
            ))}
          </nav>
        ))}
      </div>
      <div className="border-t border-line">
        <Records />
      </div>
    </footer>
  );
}
