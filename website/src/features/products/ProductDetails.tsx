import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { PublicProductDto } from '../../api/generated';
import { ButtonLink } from '../../components/Button';
import { RichText } from '../../components/RichText';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { formatPrice } from '../../lib/format';
import { paths } from '../../lib/paths';
import { KeySpecs } from './KeySpecs';
import { ProductGallery } from './ProductGallery';
import { ProductPanels } from './ProductPanels';

interface Props {
  product: PublicProductDto;
  /** Beside the enquiry button. */
  action?: ReactNode;
  /** After the panels. */
  children?: ReactNode;
}

export function ProductDetails({ product, action, children }: Props): ReactElement {
  const t = useMessages();
  const locale = useLocale();
  return (
    <article className="wrap pb-6 md:pb-12">
      <nav
        aria-label={t.nav.breadcrumb}
        className="flex items-center gap-1.5 py-5 text-sm text-muted md:py-7"
      >
        <Link to={paths.products} className="shrink-0 hover:text-ink">
          {t.nav.products}
        </Link>
        <ChevronRight size={14} className="shrink-0" />
        <span className="truncate">{product.name}</span>
      </nav>
      <div className="grid grid-cols-1 gap-8 pb-12 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)] lg:gap-14 lg:pb-16">
        <ProductGallery key={product.id} product={product} />
        <div className="lg:pt-3">
          <div className="mb-4 flex flex-wrap gap-2 empty:hidden">
            {product.tags.map((tag) => (
              <Link
                key={tag}
                to={`${paths.products}?${new URLSearchParams({ tag })}`}
                className="chip min-h-8 px-3"
              >
                {tag}
              </Link>
            ))}
          </div>
          <h1 className="text-3xl md:text-4xl">{product.name}</h1>
          <RichText text={product.description} className="mt-5" />
          <KeySpecs product={product} className="mt-7" />
          {product.price !== null && (
            <p className="mt-7 flex items-baseline gap-3">
              <span className="text-sm text-muted">{t.product.price}</span>
              <span className="text-3xl font-bold tracking-tight">{formatPrice(product.price, locale)}</span>
            </p>
          )}
          <div className="mt-7 flex flex-wrap gap-3 *:grow sm:*:grow-0">
            <ButtonLink to={paths.enquiry(product.id)}>{t.product.enquire}</ButtonLink>
            {action}
          </div>
        </div>
      </div>
      <ProductPanels product={product} />
      {children}
    </article>
  );
}
