import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useListPublicProductsSuspense, type PublicProductDto } from '../api/generated';
import { CONTENT } from '../api/query-client';
import { useSite } from '../api/use-site';
import { ButtonLink } from '../components/Button';
import { PageHeader } from '../components/PageHeader';
import { PageMeta } from '../components/PageMeta';
import { ContactForm } from '../features/contact/ContactForm';
import { CompanyDetails } from '../features/content/CompanyDetails';
import { picturesOf, ProductPicture } from '../features/products/ProductPicture';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { idIn, paths } from '../lib/paths';

function AskedAbout({ product }: { product: PublicProductDto }): ReactElement {
  const t = useMessages();
  return (
    <div className="mb-7 flex items-center gap-4 border-b border-line pb-6">
      <div className="w-24 shrink-0 overflow-hidden rounded-lg">
        <ProductPicture picture={picturesOf(product)[0]} alt="" sizes="96px" />
      </div>
      <p className="min-w-0 font-semibold">
        <span className="block text-sm font-normal text-muted">{t.contact.about}</span>
        {product.name}
      </p>
    </div>
  );
}

/** Asks the list and not for the record, so that a link to a withdrawn product still opens the form. */
function ProductEnquiry({ id }: { id: number }): ReactElement {
  const [product] = useListPublicProductsSuspense({ lang: useLocale(), id: [id] }, CONTENT).data;
  return (
    <>
      {product && <AskedAbout product={product} />}
      <ContactForm productId={product?.id} />
    </>
  );
}

export default function ContactPage(): ReactElement {
  const t = useMessages();
  const { fullName } = useSite();
  const productId = idIn(useSearchParams()[0].get('product'));
  return (
    <>
      <PageMeta title={t.nav.contact} description={t.contact.lead} />
      <PageHeader title={t.nav.contact} lead={t.contact.lead} />
      <div className="wrap grid grid-cols-1 items-start gap-10 pt-8 pb-16 md:pt-14 md:pb-24 lg:grid-cols-[minmax(0,7fr)_minmax(0,4fr)] lg:gap-16">
        <div className="sm:rounded-xl sm:border sm:border-line sm:p-8">
          {productId ? <ProductEnquiry id={productId} /> : <ContactForm />}
        </div>
        <div className="grid gap-6">
          <h2 className="text-xl">{fullName}</h2>
          <CompanyDetails />
          <div className="mt-2 rounded-xl bg-surface p-6">
            <h2 className="text-lg">{t.contact.repairTitle}</h2>
            <p className="mt-2 mb-4 text-sm/[inherit] text-muted">{t.contact.repairText}</p>
            <ButtonLink to={paths.report} variant="outline" size="small">
              {t.nav.report}
            </ButtonLink>
          </div>
        </div>
      </div>
    </>
  );
}
