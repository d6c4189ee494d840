import { Plus, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicSectionDto } from '../api/generated';
import { useSite } from '../api/use-site';
import { ButtonLink } from '../components/Button';
import { PageMeta } from '../components/PageMeta';
import { Picture } from '../components/Picture';
import { RichText } from '../components/RichText';
import { TitledRow } from '../components/TitledRow';
import { CompanyDetails } from '../features/content/CompanyDetails';
import { Hero } from '../features/content/Hero';
import { ServiceLinks } from '../features/content/ServiceLinks';
import { usePage } from '../features/content/use-page';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';

function Question({ title, body, picture, open }: PublicSectionDto & { open: boolean }): ReactElement {
  return (
    <details open={open} className="group px-5">
      <summary className="flex list-none items-center justify-between gap-4 py-4 font-semibold [&::-webkit-details-marker]:hidden">
        {title}
        <Plus size={20} className="shrink-0 text-accent-ink transition-transform group-open:rotate-45" />
      </summary>
      <RichText text={body} className="pb-5" />
      {picture && (
        <Picture
          picture={picture}
          alt=""
          sizes="(min-width: 768px) 760px, 90vw"
          className="mb-5 rounded-lg"
        />
      )}
    </details>
  );
}

export default function SupportPage(): ReactElement {
  const t = useMessages();
  const page = usePage('support');
  const { phone, email } = useSite();
  return (
    <>
      <PageMeta title={t.nav.support} description={page.lead} picture={page.picture} />
      <Hero page={page}>
        <ButtonLink to={paths.report}>
          <Wrench />
          {t.nav.report}
        </ButtonLink>
        <ButtonLink to={paths.portal} variant="outline">
          {t.nav.portal}
        </ButtonLink>
      </Hero>
      <div className="bg-surface py-12 md:py-16">
        <div className="wrap">
          <ServiceLinks heading="h2" />
        </div>
      </div>
      <div className="wrap py-4 md:py-8">
        {page.sections.length > 0 && (
          <TitledRow title={t.support.questions}>
            <div className="card divide-y divide-line">
              {page.sections.map((section, index) => (
                <Question key={index} {...section} open={index === 0} />
              ))}
            </div>
          </TitledRow>
        )}
        {(phone || email) && (
          <TitledRow title={t.support.direct}>
            <div className="sm:*:grid-cols-2">
              <CompanyDetails />
            </div>
          </TitledRow>
        )}
      </div>
    </>
  );
}
