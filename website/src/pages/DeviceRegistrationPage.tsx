import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useListPublicSoftwareSuspense } from '../api/generated';
import { CONTENT } from '../api/query-client';
import { PageHeader } from '../components/PageHeader';
import { PageMeta } from '../components/PageMeta';
import { Registration } from '../features/devices/Registration';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';

const STEPS = ['scan', 'prove', 'enter'] as const;

export default function DeviceRegistrationPage(): ReactElement {
  const t = useMessages('devices');
  const { data: software } = useListPublicSoftwareSuspense(undefined, CONTENT);

  return (
    <>
      <PageMeta title={t.title} description={t.lead} />
      <PageHeader title={t.title} lead={t.lead} />
      <div className="wrap grid items-start gap-10 py-8 md:py-16 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:gap-16">
        <section className="card p-5 md:p-8">
          <Registration software={software} />
        </section>
        <aside className="lg:pt-8">
          <h2 className="text-xl">{t.steps.title}</h2>
          <ol className="mt-5 grid gap-4">
            {STEPS.map((step, place) => (
              <li key={step} className="flex gap-4">
                <span
                  aria-hidden
                  className="grid size-7 shrink-0 place-items-center rounded-full bg-surface text-sm font-bold text-accent-ink"
                >
                  {place + 1}
                </span>
                {t.steps[step]}
              </li>
            ))}
          </ol>
          <div className="mt-6 grid gap-2 border-t border-line pt-6 text-sm text-muted">
            <p>{t.steps.again}</p>
            <p>
              {t.steps.contact}{' '}
              <Link to={paths.contact} className="link">
                {t.steps.contactLink}
              </Link>
            </p>
          </div>
        </aside>
      </div>
    </>
  );
}
