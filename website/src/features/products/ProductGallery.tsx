import { fillIn } from '@app/contract';
import { Maximize2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PublicProductDto } from '../../api/generated';
import { useMessages } from '../../i18n/use-messages';
import { Lightbox } from './Lightbox';
import { picturesOf, ProductPicture } from './ProductPicture';

export function ProductGallery({ product }: { product: PublicProductDto }): ReactElement {
  const t = useMessages();
  const pictures = picturesOf(product);
  const [shown, setShown] = useState(0);
  const [enlarged, setEnlarged] = useState(false);
  const picture = pictures[shown] ?? pictures[0];
  const step = (by: number): void => setShown((shown + by + pictures.length) % pictures.length);
  return (
    <div>
      <div className="relative overflow-hidden rounded-xl">
        <ProductPicture
          picture={picture}
          alt={product.name}
          sizes="(min-width: 1280px) 680px, (min-width: 1024px) 54vw, 88vw"
          eager
        />
        {picture && (
          <button
            type="button"
            aria-label={t.product.enlarge}
            onClick={() => setEnlarged(true)}
            className="absolute inset-0 grid cursor-zoom-in items-end justify-end p-3 -outline-offset-2"
          >
            <Maximize2 className="size-9 rounded-md bg-card/85 p-2.5" />
          </button>
        )}
      </div>
      {pictures.length > 1 && (
        <div className="mt-3 grid grid-cols-4 gap-3 md:grid-cols-6">
          {pictures.map((each, index) => (
            <button
              key={each.url}
              type="button"
              aria-pressed={each === picture}
              onClick={() => setShown(index)}
              className="overflow-hidden rounded-lg border-2 border-transparent hover:border-edge aria-pressed:border-accent"
            >
              <ProductPicture
                picture={each}
                alt={fillIn(t.product.picture, { number: index + 1 })}
                sizes="90px"
              />
            </button>
          ))}
        </div>
      )}
      {enlarged && picture && (
        <Lightbox
          title={product.name}
          picture={picture}
          onStep={pictures.length > 1 ? step : undefined}
          onClose={() => setEnlarged(false)}
        />
      )}
    </div>
  );
}
