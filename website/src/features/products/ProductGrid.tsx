import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { PublicProductDto } from '../../api/generated';
import { CARD_SIZES } from '../../components/Picture';
import { paths } from '../../lib/paths';
import { KeySpecs } from './KeySpecs';
import { picturesOf, ProductPicture } from './ProductPicture';

interface Props {
  products: PublicProductDto[];
  heading: 'h2' | 'h3';
  /** The first card is on the first screen. */
  eager?: boolean;
}

export function ProductGrid({ products, heading: Heading, eager }: Props): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
      {products.map((product, index) => (
        <li key={product.id} className="tile group">
          <ProductPicture
            picture={picturesOf(product)[0]}
            alt=""
            sizes={CARD_SIZES}
            eager={eager && index === 0}
          />
          <div className="flex flex-1 flex-col p-6">
            <p className="mb-1.5 truncate text-sm font-medium text-accent-ink">{product.tags.join(' · ')}</p>
            <Heading className="text-xl">
              <Link to={paths.product(product.id)} className="tile-link">
                {product.name}
              </Link>
            </Heading>
            <p className="mt-2 mb-auto line-clamp-2 text-sm/[inherit] text-muted">{product.description}</p>
            <KeySpecs product={product} className="mt-5 text-sm" />
          </div>
        </li>
      ))}
    </ul>
  );
}
