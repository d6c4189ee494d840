import { MEDIA_LIMITS, formatBytes } from '@app/contract';
import { IdField, RecordDto, Shown } from '../../../common/fields';
import { FileField, Upload } from '../../media';

export class PictureDto extends RecordDto {
  @Shown('integer', { example: 1 })
  product: number;

  @Shown('string', { nullable: true, description: 'Of the uploaded file.', example: 'front.jpg' })
  name: string | null;

  @Shown('string', {
    description: 'Add `?size=` for a smaller WebP.',
    example: '/api/media/product-pictures/0b6c1c0e-5d0a-4f6b-9d55-7f1f3c2a9e10.jpeg',
  })
  url: string;

  @Shown('integer', { example: 1600 })
  width: number;

  @Shown('integer', { example: 1200 })
  height: number;
}

export class CreatePictureDto {
  @IdField({ example: 1 })
  product: number;

  @FileField({
    description: `JPEG, PNG, WebP or GIF, up to ${formatBytes(MEDIA_LIMITS.pictureBytes)} and ${MEDIA_LIMITS.megapixels} megapixels. It is stored upright and without its metadata.`,
  })
  image: Upload;
}
