import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useListPublicProductsSuspense, useListPublicProductTagsSuspense } from '../api/generated';
import { CONTENT } from '../api/query-client';
import { ButtonLink } from '../components/Button';
import { FilterBar } from '../components/FilterBar';
import { NothingListed } from '../components/NothingListed';
import { PageHeader } from '../components/PageHeader';
import { PageMeta } from '../components/PageMeta';
import { Invitation } from '../features/content/Invitation';
import { ProductGrid } from '../features/products/ProductGrid';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { idIn } from '../lib/paths';
import { useFilters, withQuery } from '../lib/use-filters';
import { ErrorPage } from './ErrorPage';

const PER_PAGE = 24;

function Pager({ page, hasNext }: { page: number; hasNext: boolean }): ReactElement {
  const t = useMessages();
  const filters = useFilters();
  const link = (to: number, label: string): ReactElement => (
    <ButtonLink
      variant="outline"
      to={withQuery({ ...filters, page: to > 1 ? String(to) : '' })}
      onClick={() => scrollTo(0, 0)}
    >
      {label}
    </ButtonLink>
  );
  return (
    <nav aria-label={t.products.pages} className="mt-10 flex justify-center gap-3 empty:hidden">
      {page > 1 && link(page - 1, t.products.previous)}
      {hasNext && link(page + 1, t.products.next)}
    </nav>
  );
}

function Filters(): ReactElement {
  const t = useMessages();
  const { data: tags } = useListPublicProductTagsSuspense({ lang: useLocale() }, CONTENT);
  return <FilterBar tags={tags} searchHint={t.products.searchHint} />;
}

export default function ProductsPage(): ReactElement {
  const t = useMessages();
  const { q, tag } = useFilters();
  const page = idIn(useSearchParams()[0].get('page')) ?? 1;
  // One more than is shown, to learn whether a next page exists.
  const range = JSON.stringify([(page - 1) * PER_PAGE, page * PER_PAGE]);
  const params = { lang: useLocale(), q: q || undefined, tag: tag || undefined, range };
  const { data: products } = useListPublicProductsSuspense(params, CONTENT);
  if (page > 1 && products.length === 0) return <ErrorPage status={404} />;
  return (
    <>
      <PageMeta title={t.products.title} description={t.products.lead} />
      <PageHeader title={t.nav.products} lead={t.products.lead} />
      <div className="wrap pt-8 pb-16 md:pt-10 md:pb-24">
        {(q || tag || products.length > 0) && <Filters />}
        {products.length > 0 ? (
          <ProductGrid products={products.slice(0, PER_PAGE)} heading="h2" eager />
        ) : (
          <NothingListed list="products" />
        )}
        <Pager page={page} hasNext={products.length > PER_PAGE} />
      </div>
      <Invitation />
    </>
  );
}
