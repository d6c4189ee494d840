import { clsx } from 'clsx';
import { Clock, Mail, MapPin, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '../../api/use-site';
import { useMessages } from '../../i18n/use-messages';
import { telephoneLink } from '../../lib/paths';

/** The ways to reach the company that have been filled in. */
export function CompanyDetails({ compact }: { compact?: boolean }): ReactElement {
  const t = useMessages();
  const site = useSite();
  const details = [
    { name: 'phone', Icon: Phone, href: telephoneLink(site.phone) },
    { name: 'email', Icon: Mail, href: `mailto:${site.email}` },
    { name: 'address', Icon: MapPin, href: undefined },
    { name: 'hours', Icon: Clock, href: undefined },
  ] as const;
  return (
    <ul className={clsx('grid empty:hidden', compact ? 'gap-2' : 'gap-5')}>
      {details
        .filter(({ name }) => site[name])
        .map(({ name, Icon, href }) => (
          <li key={name} className="flex gap-3">
            <Icon className={clsx('h-lh shrink-0', compact ? 'w-4 text-muted' : 'w-5 text-accent-ink')} />
            <div className="min-w-0">
              <div className={compact ? 'sr-only' : 'text-sm/[inherit] text-muted'}>{t.company[name]}</div>
              {href ? (
                <a href={href} className="font-semibold hover:text-accent-ink">
                  {site[name]}
                </a>
              ) : (
                site[name]
              )}
            </div>
          </li>
        ))}
    </ul>
  );
}
