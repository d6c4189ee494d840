import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../components/Button';
import { useMessages } from '../../i18n/use-messages';
import { paths } from '../../lib/paths';

/** Ends a page with the way to an enquiry. */
export function Invitation({ to = paths.contact }: { to?: string }): ReactElement {
  const t = useMessages();
  return (
    <section className="bg-linear-to-r from-accent-strong to-accent text-white print:hidden">
      <div className="wrap flex flex-wrap items-center justify-between gap-x-10 gap-y-7 py-12 md:py-16">
        <div>
          <h2 className="text-2xl md:text-4xl">{t.invitation.title}</h2>
          <p className="mt-3 md:text-lg">{t.invitation.text}</p>
        </div>
        <ButtonLink to={to} variant="inverse">
          {t.nav.contact}
          <ArrowRight />
        </ButtonLink>
      </div>
    </section>
  );
}
