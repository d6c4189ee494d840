import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageMeta } from '../components/PageMeta';
import { Hero } from '../features/content/Hero';
import { Invitation } from '../features/content/Invitation';
import { Sections } from '../features/content/Sections';
import { usePage } from '../features/content/use-page';

/** A page that is all the editor's: a title, then sections. */
export function StoryPage({ name }: { name: 'about' | 'solutions' }): ReactElement {
  const { t } = useTranslation();
  const page = usePage(name);
  return (
    <>
      <PageMeta title={t(`nav.${name}`)} description={page.lead} picture={page.picture} />
      <Hero page={page} />
      <div className="wrap band">
        <Sections sections={page.sections} heading="h2" />
      </div>
      <Invitation />
    </>
  );
}
