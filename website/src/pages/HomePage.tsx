import { sizedUrl } from '@app/contract';
import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useListPublicProductsSuspense } from '../api/generated';
import { CONTENT } from '../api/query-client';
import { useSite } from '../api/use-site';
import { ButtonLink } from '../components/Button';
import { PageMeta } from '../components/PageMeta';
import { StructuredData } from '../components/StructuredData';
import { Hero } from '../features/content/Hero';
import { Invitation } from '../features/content/Invitation';
import { Sections } from '../features/content/Sections';
import { ServiceLinks } from '../features/content/ServiceLinks';
import { SolutionTiles } from '../features/content/SolutionTiles';
import { usePage } from '../features/content/use-page';
import { ProductGrid } from '../features/products/ProductGrid';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { usePageContext } from '../lib/page-context';
import { paths } from '../lib/paths';

function Organization(): ReactElement {
  const { fullName, shortName, description, logo, phone, email, address } = useSite();
  const { origin } = usePageContext();
  const data = {
    '@type': 'Organization',
    name: fullName,
    alternateName: shortName,
    description,
    url: origin,
    logo: logo ? origin + sizedUrl(logo.url, 480) : undefined,
    telephone: phone || undefined,
    email: email || undefined,
    address: address || undefined,
  };
  return <StructuredData data={data} />;
}

interface BandProps {
  title: string;
  more?: { to: string; label: string };
  shaded?: boolean;
  children: ReactNode;
}

function Band({ title, more, shaded, children }: BandProps): ReactElement {
  return (
    <section className={clsx('band', shaded && 'bg-surface')}>
      <div className="wrap">
        <div className="mb-8 flex flex-wrap items-end justify-between gap-x-8 gap-y-3 md:mb-12">
          <h2 className="text-3xl md:text-[2.5rem]">{title}</h2>
          {more && (
            <Link
              to={more.to}
              className="flex items-center gap-1.5 font-semibold text-accent-ink hover:underline"
            >
              {more.label}
              <ArrowRight size={18} />
            </Link>
          )}
        </div>
        {children}
      </div>
    </section>
  );
}

function FeaturedProducts(): ReactNode {
  const t = useMessages();
  const { data: products } = useListPublicProductsSuspense({ lang: useLocale(), range: '[0,5]' }, CONTENT);
  return (
    products.length > 0 && (
      <Band title={t.home.products} more={{ to: paths.products, label: t.home.allProducts }}>
        <ProductGrid products={products} heading="h3" />
      </Band>
    )
  );
}

function FeaturedSolutions(): ReactNode {
  const t = useMessages();
  const { sections } = usePage('solutions');
  return (
    sections.length > 0 && (
      <Band shaded title={t.home.solutions} more={{ to: paths.solutions, label: t.home.allSolutions }}>
        <SolutionTiles solutions={sections} />
      </Band>
    )
  );
}

export default function HomePage(): ReactElement {
  const t = useMessages();
  const page = usePage('home');
  return (
    <>
      <PageMeta title={t.nav.home} picture={page.picture} />
      <Organization />
      <Hero page={page} large>
        <ButtonLink to={paths.products}>
          {t.common.browseProducts}
          <ArrowRight />
        </ButtonLink>
        <ButtonLink to={paths.contact} variant="outline">
          {t.home.talk}
        </ButtonLink>
      </Hero>
      <FeaturedProducts />
      <FeaturedSolutions />
      {page.sections.length > 0 && (
        <Band title={t.home.strengths}>
          <Sections sections={page.sections} heading="h3" />
        </Band>
      )}
      <Band shaded title={t.home.service}>
        <ServiceLinks heading="h3" />
      </Band>
      <Invitation />
    </>
  );
}
