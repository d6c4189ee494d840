import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListMyDownloads } from '../../api/generated';
import { ButtonLink } from '../../components/Button';
import { EmptyState } from '../../components/EmptyState';
import { Heading } from '../../components/portal/Heading';
import { QueryState } from '../../components/QueryState';
import { FileList } from '../../features/downloads/FileList';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { paths } from '../../lib/paths';

/** A signed link lasts at least 30 minutes. */
const FRESH_LINKS = { query: { refetchInterval: 15 * 60_000 } };

export function DownloadsPage(): ReactElement {
  const t = useMessages('portal');
  const query = useListMyDownloads({ lang: useLocale() }, FRESH_LINKS);
  return (
    <>
      <Heading title={t.downloads.title}>
        <ButtonLink to={paths.downloads} variant="outline" size="small">
          {t.downloads.all}
        </ButtonLink>
      </Heading>
      <QueryState query={query}>
        {(files) =>
          files.length > 0 ? (
            <FileList files={files} />
          ) : (
            <EmptyState icon={Download} text={t.downloads.none} />
          )
        }
      </QueryState>
    </>
  );
}
