import { Box } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PictureDto, PublicProductDto } from '../../api/generated';
import { Picture } from '../../components/Picture';

export function picturesOf({ thumbnail, preview_set }: PublicProductDto): PictureDto[] {
  return thumbnail ? [thumbnail, ...preview_set] : preview_set;
}

interface Props {
  picture: PictureDto | undefined;
  alt: string;
  sizes: string;
  eager?: boolean;
}

/** The whole picture, never cropped, in a frame of one shape. */
export function ProductPicture({ picture, ...rest }: Props): ReactElement {
  return (
    <span className="stage grid aspect-4/3 w-full place-items-center overflow-hidden">
      {picture ? (
        <Picture
          picture={picture}
          {...rest}
          className="aspect-4/3 w-full object-contain transition-transform duration-500 group-hover:scale-104"
        />
      ) : (
        <Box size={72} strokeWidth={0.75} className="text-edge" />
      )}
    </span>
  );
}
