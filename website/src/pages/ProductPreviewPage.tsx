import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { usePreviewProduct } from '../api/generated';
import { Notice } from '../components/Notice';
import { PageMeta } from '../components/PageMeta';
import { QueryState } from '../components/QueryState';
import { ProductDetails } from '../features/products/ProductDetails';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';

/** For an editor. The browser asks with their staff login, so nothing unpublished is in the page's HTML. */
export default function ProductPreviewPage(): ReactElement {
  const t = useMessages();
  const query = usePreviewProduct(Number(useParams().id), { lang: useLocale() });
  return (
    <>
      <PageMeta title={query.data?.name ?? t.nav.products} isPrivate />
      <div className="wrap pt-6">
        <Notice tone="warn">{t.product.preview}</Notice>
      </div>
      {query.data ? (
        <ProductDetails product={query.data} />
      ) : (
        <div className="wrap py-6">
          <QueryState query={query}>{() => null}</QueryState>
        </div>
      )}
    </>
  );
}
