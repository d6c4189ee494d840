import { PackageOpen, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';
import { useFilters } from '../lib/use-filters';
import { ButtonLink } from './Button';
import { EmptyState } from './EmptyState';

/** For a list that its filters have emptied, or that has nothing in it yet. */
export function NothingListed({ list }: { list: 'products' | 'downloads' }): ReactElement {
  const t = useMessages();
  const { q, tag } = useFilters();
  return q || tag ? (
    <EmptyState icon={SearchX} text={t[list].noMatch}>
      <ButtonLink to={paths[list]} variant="outline">
        {t.common.clearFilters}
      </ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState icon={PackageOpen} text={t[list].none}>
      <ButtonLink to={paths.contact}>{t.nav.contact}</ButtonLink>
    </EmptyState>
  );
}
