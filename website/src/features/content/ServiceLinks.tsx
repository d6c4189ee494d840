import { Download, KeyRound, UserRound, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useMessages } from '../../i18n/use-messages';
import { paths } from '../../lib/paths';

const SERVICES = [
  ['report', Wrench],
  ['portal', UserRound],
  ['registerDevice', KeyRound],
  ['downloads', Download],
] as const;

export function ServiceLinks({ heading: Heading }: { heading: 'h2' | 'h3' }): ReactElement {
  const t = useMessages();
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4 lg:gap-6">
      {SERVICES.map(([name, Icon]) => (
        <li key={name} className="tile flex-row gap-4 p-5 sm:flex-col sm:p-6">
          <span className="grid size-12 shrink-0 place-items-center rounded-lg bg-accent/10 text-accent-ink">
            <Icon strokeWidth={1.75} />
          </span>
          <div>
            <Heading className="text-lg">
              <Link to={paths[name]} className="tile-link">
                {t.nav[name]}
              </Link>
            </Heading>
            <p className="mt-2 text-sm/[inherit] text-muted">{t.support[name]}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
