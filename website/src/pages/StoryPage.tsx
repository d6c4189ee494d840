import type { ReactElement } from 'react';
import { PageMeta } from '../components/PageMeta';
import { Hero } from '../features/content/Hero';
import { Invitation } from '../features/content/Invitation';
import { Sections } from '../features/content/Sections';
import { usePage } from '../features/content/use-page';
import { useMessages } from '../i18n/use-messages';

/** A page that is all the editor's: a title, then sections. */
export default function StoryPage({ name }: { name: 'about' | 'solutions' }): ReactElement {
  const t = useMessages();
  const page = usePage(name);
  return (
    <>
      <PageMeta title={t.nav[name]} description={page.lead} picture={page.picture} />
      <Hero page={page} />
      <div className="wrap band">
        <Sections sections={page.sections} heading="h2" />
      </div>
      <Invitation />
    </>
  );
}
