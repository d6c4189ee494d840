import { clip, sizedUrl } from '@app/contract';
import { useSuspenseQueries } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import {
  getGetPublicProductSuspenseQueryOptions,
  getListPublicFilesSuspenseQueryOptions,
  type PublicProductDto,
} from '../api/generated';
import { CONTENT } from '../api/query-client';
import { useSite } from '../api/use-site';
import { buttonClass } from '../components/Button';
import { PageMeta } from '../components/PageMeta';
import { StructuredData } from '../components/StructuredData';
import { TitledRow } from '../components/TitledRow';
import { Invitation } from '../features/content/Invitation';
import { FileList } from '../features/downloads/FileList';
import { ProductDetails } from '../features/products/ProductDetails';
import { picturesOf } from '../features/products/ProductPicture';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { usePageContext } from '../lib/page-context';
import { idIn, paths } from '../lib/paths';
import { ErrorPage } from './ErrorPage';

const SUMMARY_LENGTH = 200;

function ProductMeta({ product }: { product: PublicProductDto }): ReactElement {
  const { origin } = usePageContext();
  const { id, name, description, price, tags } = product;
  const pictures = picturesOf(product);
  const data = {
    '@type': 'Product',
    name,
    description,
    category: tags[0],
    image: pictures.map(({ url }) => origin + sizedUrl(url, 1280)),
    brand: { '@type': 'Brand', name: useSite().shortName },
    offers: price === null ? undefined : { '@type': 'Offer', price, priceCurrency: 'CNY' },
  };
  return (
    <>
      <PageMeta
        title={name}
        description={clip(description, SUMMARY_LENGTH)}
        picture={pictures[0]}
        path={paths.product(id)}
      />
      <StructuredData data={data} />
    </>
  );
}

function Product({ id }: { id: number }): ReactElement {
  const t = useMessages();
  const lang = useLocale();
  const [{ data: product }, { data: files }] = useSuspenseQueries({
    queries: [
      getGetPublicProductSuspenseQueryOptions(id, { lang }, CONTENT),
      getListPublicFilesSuspenseQueryOptions({ lang, product: [id] }, CONTENT),
    ],
  });
  const toFiles = (
    <a href="#downloads" className={buttonClass({ variant: 'outline' })}>
      <Download />
      {t.product.downloads}
    </a>
  );
  return (
    <>
      <ProductMeta product={product} />
      <ProductDetails product={product} action={files.length > 0 && toFiles}>
        {files.length > 0 && (
          <TitledRow id="downloads" title={t.product.downloads}>
            <FileList files={files} />
          </TitledRow>
        )}
      </ProductDetails>
      <Invitation to={paths.enquiry(id)} />
    </>
  );
}

export default function ProductPage(): ReactElement {
  const id = idIn(useParams().id);
  return id ? <Product id={id} /> : <ErrorPage status={404} />;
}
