import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useListPublicFilesSuspense, type PublicFileDto } from '../api/generated';
import { CONTENT } from '../api/query-client';
import { FilterBar } from '../components/FilterBar';
import { NothingListed } from '../components/NothingListed';
import { PageHeader } from '../components/PageHeader';
import { PageMeta } from '../components/PageMeta';
import { FileList } from '../features/downloads/FileList';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';
import { useFilters, type Filters } from '../lib/use-filters';

function matches(
  { name, file_name, description, version, tags }: PublicFileDto,
  { q, tag }: Filters,
): boolean {
  const text = [name, file_name, description, version, ...tags].join(' ').toLowerCase();
  const words = q.toLowerCase().split(/\s+/);
  return (!tag || tags.includes(tag)) && words.every((word) => text.includes(word));
}

export default function DownloadsPage(): ReactElement {
  const t = useMessages();
  const filters = useFilters();
  const { data: files } = useListPublicFilesSuspense({ lang: useLocale() }, CONTENT);
  const tags = [...new Set(files.flatMap((file) => file.tags))];
  const shown = files.filter((file) => matches(file, filters));
  return (
    <>
      <PageMeta title={t.downloads.title} description={t.downloads.lead} />
      <PageHeader title={t.downloads.title} lead={t.downloads.lead} />
      <div className="wrap pt-8 pb-16 md:pt-10 md:pb-24">
        {files.length > 0 && <FilterBar tags={tags} searchHint={t.downloads.searchHint} />}
        {shown.length > 0 ? <FileList files={shown} /> : <NothingListed list="downloads" />}
        <p className="mt-8 text-muted">
          {t.downloads.forCustomers}{' '}
          <Link to={paths.portal} className="link inline-block">
            {t.nav.portal}
          </Link>
        </p>
      </div>
    </>
  );
}
