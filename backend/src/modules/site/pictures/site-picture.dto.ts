import { IdField, Shown } from '../../../common/fields';
import { FileField, Upload } from '../../media';

/** A write names a picture by `id` alone. */
export class SitePictureDto {
  @IdField({ description: 'From `POST /site-pictures/`. A write needs only this.', example: 1 })
  id: number;

  @Shown('string', { description: 'Add `?size=` for a smaller WebP.' })
  url: string;

  @Shown('integer', { example: 1600 })
  width: number;

  @Shown('integer', { example: 1200 })
  height: number;
}

export class CreateSitePictureDto {
  @FileField({ description: 'JPEG, PNG, WebP or GIF.' })
  image: Upload;
}
