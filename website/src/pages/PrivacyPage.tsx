import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSite } from '../api/use-site';
import { PageHeader } from '../components/PageHeader';
import { PageMeta } from '../components/PageMeta';
import { RichText } from '../components/RichText';
import { TitledRow } from '../components/TitledRow';
import { CompanyDetails } from '../features/content/CompanyDetails';
import { usePage } from '../features/content/use-page';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';

export default function PrivacyPage(): ReactElement {
  const t = useMessages();
  const { title, lead, sections } = usePage('privacy');
  const { fullName } = useSite();
  return (
    <>
      <PageMeta title={t.nav.privacy} description={lead} />
      <PageHeader title={title} lead={lead} />
      <div className="wrap pb-8">
        {sections.map((section, index) => (
          <TitledRow key={index} title={section.title}>
            <RichText text={section.body} />
          </TitledRow>
        ))}
        <TitledRow title={t.privacy.handler}>
          <div className="grid justify-items-start gap-4">
            <p className="font-semibold">{fullName}</p>
            <CompanyDetails compact />
            <Link to={paths.contact} className="link">
              {t.nav.contact}
            </Link>
          </div>
        </TitledRow>
      </div>
    </>
  );
}
