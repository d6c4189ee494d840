import { PICTURE_WIDTHS, sizedUrl } from '@app/contract';
import type { ReactElement } from 'react';

export interface PictureSource {
  url: string;
  width: number;
  height: number;
}

/** For a picture in a grid of three columns. */
export const CARD_SIZES = '(min-width: 1024px) 390px, (min-width: 640px) 46vw, 88vw';

interface Props {
  picture: PictureSource;
  alt: string;
  /** How wide it is shown, as in `<img sizes>`. */
  sizes: string;
  /** For what is on the first screen. */
  eager?: boolean;
  className?: string;
}

export function Picture({ picture, alt, sizes, eager, className }: Props): ReactElement {
  // The server never enlarges, so one size past the picture's own is the last that adds anything.
  const widths = PICTURE_WIDTHS.filter((_, index) => (PICTURE_WIDTHS[index - 1] ?? 0) < picture.width);
  return (
    <img
      loading={eager ? undefined : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      sizes={sizes}
      srcSet={widths.map((width) => `${sizedUrl(picture.url, width)} ${width}w`).join(', ')}
      src={sizedUrl(picture.url, 960)}
      width={picture.width}
      height={picture.height}
      alt={alt}
      className={className}
    />
  );
}
